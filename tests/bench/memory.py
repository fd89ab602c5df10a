"""Whether memory keeps growing over 1,000 rolls and 100 changes of page."""

from itertools import cycle

from tests.bench.baselines import copy_of, engine_files
from tests.bench.hosts import QuickHost
from tests.bench.measure import options_of, phone, report
from tests.browser.reader import follow, open_ready, state

#: Each lap ends on the same page, so that its readings can be compared.
LAP = ["zaibatsu/basics/", "zaibatsu/combat/"]
LAPS, PAGES_A_LAP, ROLLS_A_PAGE = 10, 10, 10
#: Of the second half, by when the log is full and the code is compiled.
MOST_GROWTH = 0.01
#: The browser's figure leaves out WebAssembly's memory, which is where Python lives.
NOTE_HEAP = """
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  globalThis.heap ??= (made.instance ?? made).exports.memory;
  return made;
};
"""


class IsolatedHost(QuickHost):
    """Only an isolated page may measure its memory together with its worker's."""

    extra_headers = (
        ("Cross-Origin-Opener-Policy", "same-origin"),
        ("Cross-Origin-Embedder-Policy", "require-corp"),
    )


def run(browser, site):
    options = options_of(browser)
    options["args"].append("--enable-blink-features=ForceEagerMeasureMemory")
    with (
        browser.browser_type.launch(**options) as eager,
        copy_of(site) as copy,
        IsolatedHost(copy) as host,
        phone(eager, service_workers="block", reduced_motion="reduce") as page,
    ):
        worker = engine_files(copy)[0]
        worker.write_text(f"{{{NOTE_HEAP}}}{worker.read_text('utf-8')}", "utf-8")
        open_ready(page, host.url + LAP[-1])
        state(page, "engine-snapshot", "saved")
        devtools, addresses, readings = page.context.new_cdp_session(page), cycle(LAP), []
        for _ in range(LAPS):
            for _ in range(PAGES_A_LAP):
                follow(page, next(addresses))
                page.evaluate("(count) => stopwatch.rollMany(count)", ROLLS_A_PAGE)
            readings.append(reading(page, devtools))

    scripts, python, nodes, listeners = zip(*readings, strict=True)
    growth = max(series[-1] / series[LAPS // 2 - 1] - 1 for series in (scripts, python))
    report(
        "Memory over the second half of 1,000 rolls and 100 pages",
        f"{growth:+.2%}",
        f"< {MOST_GROWTH:.0%}",
        growth < MOST_GROWTH,
    )
    print("    page and worker, MB:", *(f"{one:.2f}" for one in scripts))
    print("    Python, MB:", *(f"{one:.2f}" for one in python))
    print("    DOM nodes:", *nodes)
    print("    listeners:", *listeners)


def reading(page, devtools):
    devtools.send("HeapProfiler.collectGarbage")
    used = page.evaluate("performance.measureUserAgentSpecificMemory()")["bytes"]
    counters = devtools.send("Memory.getDOMCounters")
    heap = page.workers[0].evaluate("heap.buffer.byteLength")
    return used / 1e6, heap / 1e6, counters["nodes"], counters["jsEventListeners"]
