// Building elements. Strings only ever become text nodes, so users' text stays text.

const ICONS = {
  alert: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  backspace: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  close: "M6 6l12 12M18 6 6 18",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  fold: "M6 9l6 6 6-6",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1",
  plus: "M12 5v14M5 12h14",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
};

/**
 * An element, as in h("button.link", { onclick }, "Show all"). A key that starts with "on" is a
 * listener, and one with "--" a CSS variable. Null and false values and children are left out.
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (!present(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** Replace an element's children. Focus stays on the control with the same data-focus. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.focus;
  element.replaceChildren(...children.flat(Infinity).filter(present));
  if (focused) element.querySelector(`[data-focus="${focused}"]`)?.focus({ preventScroll: true });
  return element;
}

function present(value) {
  return value !== null && value !== undefined && value !== false;
}

export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/** Tell a screen reader. */
export function announce(message) {
  document.querySelector("#announcer").textContent = message;
}

const [TOAST_MS, TOAST_MS_A_LETTER] = [1500, 60];
let toastTimer;

/** Tell everyone, for a moment. */
export function toast(message) {
  const element = document.querySelector(".toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    () => element.replaceChildren(),
    TOAST_MS + message.length * TOAST_MS_A_LETTER,
  );
}

/** Make a group's buttons one stop for Tab, with the arrow keys moving among them. */
export function arrowKeys(group) {
  const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
  group.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
    const buttons = [...group.querySelectorAll("button:enabled")];
    buttons.at((buttons.indexOf(event.target) + STEPS[event.key]) % buttons.length).focus();
    event.preventDefault();
  });
}
