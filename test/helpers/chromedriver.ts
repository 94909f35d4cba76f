import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromiumPath } from "./chromium.js";

/** Starts chromedriver on a free port, with one headless session. `call` sends a command of that session. */
export async function startWebDriver() {
  const driver = spawn(process.env.CHROMEDRIVER || "chromedriver", ["--port=0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(driver, "spawn");
  let port: string | undefined;
  for await (const line of createInterface(driver.stdout)) {
    port = /started successfully on port (\d+)/.exec(line)?.[1];
    if (port) break;
  }
  driver.stdout.resume();

  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  const options = { binary: chromiumPath(), args: ["--headless", "--no-sandbox", "--disable-dev-shm-usage"] };
  const { sessionId } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { "goog:chromeOptions": options } },
  }).catch((error) => {
    driver.kill();
    throw error;
  });
  return {
    call: (path: string, body: object) => send("POST", `/session/${sessionId}${path}`, body),
    stop: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}
