// Prints Lighthouse's report on an address. The second argument says how to launch the browser.
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";

const { executable_path: chromePath, args } = JSON.parse(process.argv[3]);
// Without the sandbox, as Playwright launches it: Chromium's cannot run as root.
const chrome = await launch({ chromePath, chromeFlags: ["--headless", "--no-sandbox", ...args] });
try {
  const onlyCategories = ["performance", "accessibility", "best-practices"];
  const { report } = await lighthouse(process.argv[2], { port: chrome.port, onlyCategories });
  console.log(report);
} finally {
  chrome.kill();
}
