// No control may change under a finger. Where one does, as when a sheet closes over the tools or
// a reply moves a list, the tap that was meant for the old control is not given to the new one.

const CONTROLS = "button, a, label, summary, select, input, textarea";
const DOUBLE_TAP_MS = 400;
/** How late a busy phone may deliver a tap's click. */
const CLICK_WITHIN_MS = 1500;
/** How far a finger may wander, in pixels, and still be tapping one place. */
const SLOP = 20;

const controlOf = (element) => element?.closest(CONTROLS) ?? null;
const isNear = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= SLOP;

/** The latest press: where it fell, on what, when it lifted, and whether it may still click. */
let press = null;

function onDown(event) {
  const { clientX, clientY, timeStamp } = event;
  const again = press && timeStamp - press.lifted < DOUBLE_TAP_MS && isNear(press, event);
  const changed =
    again && controlOf(document.elementFromPoint(press.clientX, press.clientY)) !== press.control;
  press = { clientX, clientY, control: controlOf(event.target), spent: changed, lifted: NaN };
}

function onClick(event) {
  // A click from a key or a screen reader follows no press.
  if (!event.detail || !(event.timeStamp - press?.lifted < CLICK_WITHIN_MS)) return;
  const moved = press.control && !isSameControl(press.control, controlOf(event.target));
  if (!press.spent && !moved) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A label passes its click on to its input. */
const isSameControl = (pressed, clicked) => pressed === clicked || pressed.control === clicked;

export function guardTaps() {
  addEventListener("pointerdown", onDown, { capture: true });
  addEventListener("pointerup", (event) => press && (press.lifted = event.timeStamp), true);
  addEventListener("click", onClick, { capture: true });
}

/**
 * Listeners for a key. It acts when its own finger lifts, since two fingers down together make no
 * click at all, and not if the finger has slid away.
 */
export function onKeyPress(act) {
  let down = null;
  return {
    onpointerdown: (event) => (down = event.button === 0 && !press.spent ? event : null),
    onpointerup(event) {
      if (down?.pointerId === event.pointerId && isNear(down, event)) act();
      down = null;
      press.spent = true;
    },
    onclick: act,
  };
}

/** Pressing a button with a mouse should not take the physical keyboard away from the board. */
export const keepFocus = (event) => event.preventDefault();
