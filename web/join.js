// The form on which a pupil joins a class.
import { Refusal, call } from "./connection.js";
import { byId, inputById } from "./dom.js";

/** Resolves once the pupil has joined. */
export function join() {
  const [code, name, pin] = ["code", "name", "pin"].map(inputById);
  sessionStorage.removeItem("key");
  document.body.dataset.kind = "join";
  byId("title").textContent = "Join the class";
  byId("join-error").textContent = name.value = pin.value = "";
  (code.value ? name : code).focus();
  return new Promise((resolve) => {
    byId("join").onsubmit = async (event) => {
      event.preventDefault();
      try {
        const answer = await call("join", { code: code.value, name: name.value, pin: pin.value });
        sessionStorage.setItem("key", /** @type {{ key: string }} */ (answer).key);
        pin.value = "";
        resolve(undefined);
      } catch (error) {
        if (!(error instanceof Refusal)) {
          throw error;
        }
        byId("join-error").textContent = error.message;
      }
    };
  });
}
