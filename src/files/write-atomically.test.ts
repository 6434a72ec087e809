import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFile, scratchFolder } from "./scratch.test-support.ts";
import { writeAtomically } from "./write-atomically.ts";

const contentOf = (path: string): string => fs.readFileSync(path, "utf8");

function nodeArguments(body: string): string[] {
  const module = JSON.stringify(new URL("write-atomically.ts", import.meta.url));
  return [
    "--import",
    "tsx",
    "--input-type=module",
    "-e",
    `import { writeAtomically } from ${module}; ${body}`,
  ];
}

test("replaces a file with text and bytes", async () => {
  const path = scratchFile("old");
  async function* data(): AsyncGenerator<string | Uint8Array> {
    yield "שלום";
    expect(contentOf(path)).toBe("old");
    yield new Uint8Array([33]);
  }
  await writeAtomically(path, data());
  expect(contentOf(path)).toBe("שלום!");
  expect(fs.readdirSync(dirname(path))).toEqual(["graded.csv"]);
});

test("an error of the data comes through unchanged and leaves the old file alone", async () => {
  const path = scratchFile("old");
  const fault = Object.assign(new Error("another file"), { code: "ENOENT" });
  async function* data(): AsyncGenerator<string> {
    yield "new";
    throw fault;
  }
  await expect(writeAtomically(path, data())).rejects.toBe(fault);
  expect(contentOf(path)).toBe("old");
  expect(fs.readdirSync(dirname(path))).toEqual(["graded.csv"]);
});

test("a missing folder, and a folder in the file's place", async () => {
  const folder = scratchFolder();
  await expect(writeAtomically(join(folder, "no", "a"), "x")).rejects.toThrow("its folder does not exist");
  await expect(writeAtomically(folder, "x")).rejects.toThrow("this is a folder");
});

describe.skipIf(process.platform === "win32")("on Unix", { timeout: 60_000 }, () => {
  test("Ctrl-C leaves the old file and nothing else", async () => {
    const path = scratchFile("old");
    const data = `async function* () { yield "new"; console.log("writing"); await new Promise((r) => setTimeout(r, 6e4)); }`;
    const child = spawn(
      process.execPath,
      nodeArguments(`await writeAtomically(${JSON.stringify(path)}, (${data})());`),
    );
    await once(child.stdout, "data");
    expect(fs.readdirSync(dirname(path))).toHaveLength(2);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(contentOf(path)).toBe("old");
    expect(fs.readdirSync(dirname(path))).toEqual(["graded.csv"]);
  });

  test("/dev/stdout adds to the file that it is redirected to", () => {
    const path = scratchFile("before ");
    const output = fs.openSync(path, "a");
    const body = `await writeAtomically("/dev/stdout", "during "); console.log("after");`;
    spawnSync(process.execPath, nodeArguments(body), { stdio: ["ignore", output, "inherit"] });
    fs.closeSync(output);
    expect(contentOf(path)).toBe("before during after\n");
  });

  test("/dev/null stays a device", async () => {
    await writeAtomically("/dev/null", "x");
    expect(fs.statSync("/dev/null").isCharacterDevice()).toBe(true);
  });

  test.skipIf(!fs.existsSync("/dev/full"))("a full disk", async () => {
    await expect(writeAtomically("/dev/full", "x")).rejects.toThrow("the disk is full");
  });

  test("a private file stays private", async () => {
    const path = scratchFile("old");
    fs.chmodSync(path, 0o600);
    await writeAtomically(path, "new");
    expect(fs.statSync(path).mode & 0o777).toBe(0o600);
  });

  test("a link is kept, whether or not its target exists", async () => {
    const folder = scratchFolder();
    fs.symlinkSync("target", join(folder, "link"));
    for (const text of ["first", "second"]) {
      await writeAtomically(join(folder, "link"), text);
      expect(contentOf(join(folder, "target"))).toBe(text);
      expect(fs.readlinkSync(join(folder, "link"))).toBe("target");
    }
    fs.symlinkSync("loop", join(folder, "loop"));
    await expect(writeAtomically(join(folder, "loop"), "x")).rejects.toThrow("in a circle");
  });
});
