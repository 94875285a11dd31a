// The download, the chain of builds, and each way in which an answer can go wrong.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openJudge, solutionOf } from "./browser.mjs";

// The body of balanced_line, which starts on line 4; what its report says; and the faulty line.
const failures = [
  ['std::cout << "<b>" << x; return {1, w};', /b = 1, w = 2.*Your code printed: <b>\[1, 2, 6\]/],
  ["return {bias, w};", /does not compile.*balanced_line.cpp:4:9.*spelt/, 4],
  ["Vector p = x * y; return {};", /'const Vector'.*inner_prod/, 4],
  ["std::vector<Line> v(2); std::sort(v.begin(), v.end()); return v[0];", /asks a library/, 4],
  ["return {}; } int main() {", /Write no `main`/],
  ["return {}; } int main(int, char**) {", /Write no `main`/],
  ["double f(Vector); return {f(x), w};", /no definition of `f\(Vector\)`/],
  ["\nreturn {1 / x.size() * sum(y - w * x), w};", /drops its fraction/, 5],
  ["double b; for (double t : y) { b += t; } return {b, w};", /before it is set/],
  ["Vector v(2); return {v[0] > 0 ? 1.0 : 2.0, w};", /never set/],
  ["w = 1;\nreturn {x[99], w};", /index 99 is out of range/, 5],
  ["return {std::vector<double>(1)[1], w};", /out of range.*0 to n - 1.\s*$/, 4],
  ["return {mean(x + Vector(9, 0.0)), w};", /size mismatch/, 4],
  ['throw std::runtime_error("oops");', /threw an exception: oops/, 4],
  ["throw 1;", /threw an exception\./, 4],
  ["std::exit(0);", /does it call exit/, 4],
  ["volatile int zero = 0; return {1.0 * (7 % zero), w};", /by zero/, 4],
  ["return {balanced_line(x, y, w).b + 1, w};", /calls itself/, 4],
  ["std::vector<Vector> all; for (;;) { all.emplace_back(100000); }", /out of memory/, 4],
  ['for (;;) { std::cout << "again and again\\n"; }', /printed a megabyte/],
  ['std::cout << "in"; for (;;) {}', /\[1, 2, 6\].*still running.*printed: in/],
  ["return {1, w};", /not solved yet/], // The judge outlives all that.
];

for (const program of ["chromium", "firefox-esr"]) {
  test(program, async (t) => {
    const { judge, reload, server, close } = await openJudge(program);
    t.after(close);
    const solve = () => judge("evolve_twice", solutionOf("evolve_twice"));

    await t.test("a failed download can be retried, and then is kept", async () => {
      const [host] = server.listeners("request");
      for (const fail of [(response) => response.writeHead(503).end(), (response) => response.end("Please log in.")]) {
        server.removeAllListeners("request");
        server.on("request", (request, response) => (request.url.endsWith(".bin") ? fail(response) : host(request, response)));
        await assert.rejects(solve(), /could not be downloaded/);
      }
      server.removeAllListeners("request").on("request", host);
      const { solved, progress } = await solve();
      assert.ok(solved);
      assert.equal(progress.loaded, progress.total);
      assert.ok(progress.total < 35e6, `${progress.total} bytes`);
      await reload();
      assert.equal((await solve()).progress, undefined);
    });

    await t.test("a build calls the reader's earlier ones, or else the book's", async () => {
      const wrong = solutionOf("build_loss").replace("return best;", "return {};");
      const mine = solutionOf("build_prediction").replace("return y_hat;", 'std::cout << "mine "; return y_hat;');
      const own = (await judge("build_loss", wrong, { build_prediction: mine })).report;
      assert.match(own, /mine/);
      assert.doesNotMatch(own, /stands in/);
      assert.match((await judge("build_loss", wrong, { build_prediction: "broken" })).report, /stands in/);
    });

    await t.test("two builds each keep their own helper of one name", async () => {
      const withHelpers = (name, k) => solutionOf(name).replace("namespace chapter", `
        int scale = ${k}; double twice(double x) { return scale * x; } struct Sum { double of(double x) { return ${k} * x; } };
        namespace chapter`);
      const first = withHelpers("build_prediction", 2).replace("return y_hat;", "return y_hat * twice(Sum().of(0.25));");
      const second = withHelpers("build_loss", 4).replace("return loss;", "return loss * twice(Sum().of(0.0625));");
      const { solved, report } = await judge("build_loss", second, { build_prediction: first });
      assert.ok(solved, report);
      assert.doesNotMatch(report, /stands in/);
    });

    await t.test("what compiles is what compiles in the terminal", async () => {
      const compiles = async (body) => !(await judge("evolve_twice", `${solutionOf("evolve_twice")}\nvoid f(int k) { ${body} }`)).line;
      assert.ok(await compiles("Line t{k, 2.0}; isnan(t.b);"));
      assert.ok(!await compiles("std::deque<int> d;"));
    });

    for (const [body, says, line = 0] of failures) {
      await t.test(body, async () => {
        const head = "#include <exercise.hpp>\nusing namespace regress;\nLine balanced_line(const Vector& x, const Vector& y, double w) {";
        const verdict = await judge("balanced_line", `${head}\n${body}\n}\n`);
        assert.match(verdict.report.replace(/\s+/g, " "), says);
        assert.deepEqual([verdict.solved, verdict.line], [false, line]);
      });
    }
  });
}
