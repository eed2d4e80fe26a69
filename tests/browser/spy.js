// Runs before a page's own script. It watches, and can hold the tap guard's timers: so a second
// tap is within the guard's moment however slow the machine is, and only if that lasts 300 ms.
window.spy = (() => {
  const spy = { actions: 0, clicks: 0, wipes: 0, sockets: [] };
  const [wait, forget] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const resumed = new Map();
  let held = null;
  window.setTimeout = (call, ms, ...rest) => {
    if (!held || !(ms >= 300 && ms < 400)) return wait(call, ms, ...rest);
    const timer = wait(() => {}, 0);
    held.set(timer, [call, performance.now() + ms]);
    return timer;
  };
  window.clearTimeout = (timer) => held?.delete(timer) || forget(resumed.get(timer) ?? timer);
  spy.hold = () => void (held = new Map());
  spy.release = () => {
    for (const [timer, [call, due]] of held)
      resumed.set(timer, wait(call, Math.ceil(due - performance.now())));
    held = null;
  };

  // An action is written down until it has its reply, also while the phone is offline.
  const write = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (key.includes("unanswered"))
      spy.actions += JSON.parse(value).length > JSON.parse(this.getItem(key) ?? "[]").length;
    write.call(this, key, value);
  };
  const CONTROLS = "button, a, label, select";
  const count = ({ target, detail }) => (spy.clicks += !!detail && !!target.closest(CONTROLS));
  document.addEventListener("click", count, true);

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      spy.sockets.push(this);
      this.addEventListener("message", ({ data }) => (spy.wipes += data.includes('"points":[]')));
    }
  };

  const frame = () => new Promise(requestAnimationFrame);
  const top = () => [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const label = (control) => control.ariaLabel ?? control.textContent;
  let offered = [];

  /** The controls that match, on the page or on its top sheet. */
  spy.look = (selector) => {
    offered = [...top().querySelectorAll(selector)].filter((each) => each.offsetWidth);
    return offered.map(label);
  };

  /** Where to tap one of those, once it takes taps. Null if it goes away first. */
  spy.aim = async (place) => {
    const control = offered[place], before = label(control);
    for (let frames = 0; frames < 600; frames++) {
      const isGone = !top().contains(control) || control.disabled || label(control) !== before;
      if (isGone) return null;
      if (control.closest(".sheet-body")) control.scrollIntoView({ block: "nearest" });
      const { left, top: y, width, height } = control.getBoundingClientRect();
      const spot = [left + width / 2, y + height / 2];
      if (control.contains(document.elementFromPoint(...spot))) return spot;
      await frame();
    }
    throw new Error(`${before} cannot be tapped`);
  };

  /** Which of these spots of a half have ink. */
  spy.inked = (selector, spots) => {
    const canvas = document.querySelector(selector);
    if (!canvas?.width) return null;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return spots.filter(([x, y]) => {
      const row = Math.floor((y / 1500) * canvas.height);
      const at = 4 * (row * canvas.width + Math.floor((x / 1000) * canvas.width));
      const isPaper = data[at] > 250 && data[at + 1] > 235 && data[at + 2] > 215;
      return data[at + 3] > 100 && !isPaper;
    });
  };
  return spy;
})();
