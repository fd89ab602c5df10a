"""Whether memory keeps growing over 1,000 rolls and 100 changes of page."""

import json
from itertools import cycle

from tests.bench.baselines import copy_of, engine_files
from tests.bench.hosts import QuickHost
from tests.bench.measure import options_of, phone, report
from tests.browser.reader import follow, open_ready, state

#: Each lap ends on the same page, so that its readings can be compared.
LAP = ["zaibatsu/basics/", "zaibatsu/combat/"]
LAPS, PAGES_A_LAP, ROLLS_A_PAGE = 10, 10, 10
#: Of the second half, by when the log is full.
MOST_GROWTH = 0.01
#: The browser's figure leaves out WebAssembly's memory, which is where Python lives.
NOTE_HEAP = """
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  // The decoder has a memory too, but comes first.
  globalThis.heap = (made.instance ?? made).exports.memory ?? globalThis.heap;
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

    series = {name: [one[name] for one in readings] for name in readings[0]}
    growth = {name: values[-1] / values[LAPS // 2 - 1] - 1 for name, values in series.items()}
    data = max(growth[name] for name in ("page's objects", "worker", "Python"))
    title = "over the second half of 1,000 rolls and 100 pages"
    report(f"Data {title}", f"{data:+.2%}", f"< {MOST_GROWTH:.0%}", data < MOST_GROWTH)
    report(f"With the code that the browser compiles, {title}", f"{growth['page and worker']:+.2%}")
    for name, values in series.items():
        print(f"    {name}:", *(f"{one:,}" for one in values))


def reading(page, devtools):
    """Sizes are in bytes."""
    devtools.send("HeapProfiler.collectGarbage")
    used = page.evaluate("performance.measureUserAgentSpecificMemory()")
    counters = devtools.send("Memory.getDOMCounters")
    return {
        "page and worker": used["bytes"],
        "page's objects": objects(devtools),
        "worker": sum(
            part["bytes"]
            for part in used["breakdown"]
            if any("Worker" in owner["scope"] for owner in part["attribution"])
        ),
        "Python": page.workers[0].evaluate("heap.buffer.byteLength"),
        "DOM nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
    }


def objects(devtools):
    """The size of all that the page's scripts hold, from a snapshot of its heap."""
    chunks = []

    def collect(event):
        chunks.append(event["chunk"])

    devtools.on("HeapProfiler.addHeapSnapshotChunk", collect)
    devtools.send("HeapProfiler.takeHeapSnapshot")
    devtools.remove_listener("HeapProfiler.addHeapSnapshotChunk", collect)
    heap = json.loads("".join(chunks))
    meta, nodes = heap["snapshot"]["meta"], heap["nodes"]
    fields = meta["node_fields"]
    kinds, sizes = (nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    return sum(
        size
        for kind, size in zip(kinds, sizes, strict=True)
        if meta["node_types"][0][kind] not in ("code", "native")
    )
