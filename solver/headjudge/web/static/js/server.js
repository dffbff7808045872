// Asking the server, which does all the judging.

import { set } from "./state.js";

const PATIENCE = 1000; // ms that an outdated question gets to end by itself, which is cheaper
const UNREACHABLE = "the server does not answer. Is headjudge serve still running?";
let reachable = true;

/** Return the server's last line: `{answer}` or `{problems}`. Without `body`, only look it up. */
export async function ask(question, body, { signal, onProgress } = {}) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`api/${question}`, { ...posting, signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let [rest, last] = ["", ""];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = chunk.value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop();
      for (last of lines) if (last.startsWith('{"progress"')) onProgress?.(JSON.parse(last).progress);
    }
    const line = JSON.parse(rest || last);
    reachable = !("progress" in line);
    if (reachable) return line;
  } catch {
    reachable &&= Boolean(signal?.aborted);
  }
  return { problems: [{ message: UNREACHABLE, passing: true }] };
}

/** One question that is asked again and again. Only the latest asking counts. */
export class Task {
  running = false;
  progress = "";
  began = 0;
  answer = null;
  problems = [];
  about = null; // the body that `answer` or `problems` speak of
  #asked = "";
  #turn = 0;
  #flight = null;
  #stop = null;
  #last = []; // the arguments of `run`

  constructor(question) {
    this.question = question;
  }

  /** Keep the answer up to date: ask if the question is new, or the server has come back. */
  follow(body) {
    const isCured = reachable && !this.running && this.problems[0]?.message === UNREACHABLE;
    if (isCured || this.#asked !== JSON.stringify(body)) this.run(body);
    return this;
  }

  /** Drop the answer, or stop the search, if it is about something else. */
  only(body) {
    if (this.#asked && this.#asked !== JSON.stringify(body)) this.cancel();
    return this;
  }

  /** Keep the answer although the question changes to this. */
  carry(body) {
    this.#asked = JSON.stringify(body);
  }

  /** `use` is called with the answer, if one comes and is still wanted. */
  async run(body, use) {
    const turn = ++this.#turn;
    this.#last = [body, use];
    this.problems = this.problems.filter(({ passing }) => !passing);
    this.#asked = JSON.stringify(body);
    Object.assign(this, { running: true, progress: "", began: Date.now() });
    set();
    await Promise.race([this.#flight, new Promise((done) => setTimeout(done, PATIENCE))]);
    if (turn !== this.#turn) return;
    this.#stop?.abort();
    this.#stop = new AbortController();
    const onProgress = (progress) => (this.progress = progress);
    const ticker = setInterval(set, 500);
    this.#flight = ask(this.question, body, { signal: this.#stop.signal, onProgress });
    const { answer = null, problems = [] } = await this.#flight;
    clearInterval(ticker);
    if (turn !== this.#turn) return;
    Object.assign(this, { running: false, answer, problems, about: body });
    set();
    if (answer !== null) use?.(answer);
  }

  retry() {
    this.run(...this.#last);
  }

  refuse(message) {
    this.problems = [{ message }];
    set();
  }

  cancel() {
    this.#turn++;
    this.#stop?.abort();
    this.#asked = "";
    Object.assign(this, { running: false, answer: null, problems: [] });
    set();
  }

  /** Stop, and do not ask again until the question changes. */
  giveUp() {
    const asked = this.#asked;
    this.cancel();
    this.#asked = asked;
    this.problems = [{ message: "it was cancelled", passing: true }];
  }
}
