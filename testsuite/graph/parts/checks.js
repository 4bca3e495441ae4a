// Using the page as a reader does, by what is on the screen.

const all = (selector) => [...document.querySelectorAll(selector)];
const text = (selector) => document.querySelector(selector).textContent;
const label = (node) => node.querySelector("text").textContent;

function check(condition, what) {
  if (!condition) throw new Error(what);
}

function shows(selector, wanted) {
  check(text(selector).includes(wanted), `${selector} lacks ${wanted}`);
}

// Click whatever is on top at the middle of the node.
function click(pane, name) {
  const node = all(`#${pane} .node`).find((each) => label(each) === name);
  node.scrollIntoView({ block: "center", inline: "center" });
  const { x, y, width, height } = node.getBoundingClientRect();
  document.elementFromPoint(x + width / 2, y + height / 2)
    .dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

function verify(checks) {
  let verdict = "passed";
  window.onerror = (message) => { verdict = message; };
  try {
    checks();
  } catch (error) {
    verdict = error.message;
  }
  document.body.setAttribute("verdict", verdict);
}
