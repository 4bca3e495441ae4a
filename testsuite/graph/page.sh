# A click on a node shows its source, its GIMPLE and what became of it.
# shellcheck source=testsuite/graph/parts/browser.sh
. "$CBC_TESTSUITE/graph/parts/browser.sh"

cbc_graph "${conv1[@]}" -o page.html
browse page.html <<'END'
check(!all("[src], [href]").length, "the page refers to another file");
click("written", "g");
shows("#source", "TOP->resume = g_after_h;");
shows("#related", "inlined into");
shows("#gimple", "<bb 2>");
check(all("#optimized .chosen").map(label).includes("loop"), "host not marked");
click("optimized", "loop");
shows("#source", "if (remaining > 0)");
shows("#gimple", "report (");
all("#related button").find((button) => button.textContent === "h").click();
shows("#source", "i + 4");
END
