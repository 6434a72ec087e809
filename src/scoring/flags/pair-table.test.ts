import fc from "fast-check";
import { expect, it } from "vitest";
import { PAIR_BASE, PairTable } from "./pair-table.ts";

it("counts as a plain search does, and keeps only the pairs of enough answers", () => {
  const member = fc.constantFrom(0, 1, 2, PAIR_BASE - 1);
  const answers = fc.array(fc.array(fc.tuple(member, member), { maxLength: 8 }), { maxLength: 8 });
  fc.assert(
    fc.property(answers, (all) => {
      const table = new PairTable(all.flat().length);
      for (const [answer, pairs] of all.entries()) for (const [a, b] of pairs) table.add(a, b, answer);
      const stored = PairTable.unpack(table.pack(2));
      for (const [a, b] of all.flat()) {
        const same = ([c, d]: [number, number]): boolean => a === c && b === d;
        const shared = all.filter((pairs) => pairs.some(same)).length >= 2;
        expect(stored.count(a, b)).toBe(shared ? all.flat().filter(same).length : 0);
      }
    }),
    { seed: 1 },
  );
});
