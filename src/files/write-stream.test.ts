import { expect, test, vi } from "vitest";
import { writeToStream } from "./write-stream.ts";

test("a full disk behind standard output is put into words", async () => {
  const full = Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
  const write = vi.spyOn(process.stdout, "write").mockImplementationOnce((_chunk, done: unknown) => {
    (done as (error: Error) => void)(full);
    return false;
  });
  await expect(writeToStream(process.stdout, ["a"])).rejects.toThrow("standard output: the disk is full.");
  write.mockRestore();
});
