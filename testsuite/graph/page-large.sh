# At 200 segments, labels are legible, apart, and can be searched for.
# shellcheck source=testsuite/graph/parts/browser.sh
. "$CBC_TESTSUITE/graph/parts/browser.sh"

for ((i = 0; i < 200; i++)); do
  echo "__code state$i (int n) { if (n & 1) goto state$(((i * 7 + 3) % 200)) (n / 2);"
  echo "  if (n) goto state$(((i + 1) % 200)) (n - 1); }"
done >large.c
cbc_graph large.c -O1 -o page.html
browse page.html <<'END'
const boxes = all("#written .node text").map((t) => t.getBoundingClientRect());
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
check(boxes.length === 200, "nodes are missing");
check(boxes.every((box) => box.height >= 10), "a label is too small");
check(!boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b))), "overlap");

const search = document.querySelector("#search");
search.value = "state137";
search.dispatchEvent(new Event("input"));
shows("#source", "goto state138");
check(overlap(all("#written .chosen")[0].getBoundingClientRect(),
              all("#written .view")[0].getBoundingClientRect()), "out of view");
END
