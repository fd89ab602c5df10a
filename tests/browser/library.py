"""Puts characters and house rules on a device, as if a reader had made them there."""

from tests.browser.reader import state

KEI = {
    "game": "zaibatsu",
    "name": "Кей",
    "skills": [{"name": "Пістолети", "covers": ["shooting"]}, {"name": "Злом"}],
    "weapons": [
        {"name": "Ґлок", "kind": "firearm", "damage": "2d6+1"},
        {"name": "Дробовик", "kind": "firearm", "damage": "3d6"},
        {"name": "Катана", "kind": "lethal"},
    ],
    "gear": [{"name": "Приціл", "effects": [{"on": "shooting", "value": 1, "optional": True}]}],
    "status": {"wounds": 1},
}

_OPEN = """(name) => new Promise((resolve) => {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () =>
    ["things", "beside"].forEach((store) => opening.result.createObjectStore(store));
  opening.onsuccess = () => resolve(opening.result);
})"""
_SEED = f"""async ([prefix, things]) => {{
  const db = await ({_OPEN})(`rules-roller:${{prefix}}:library`);
  const writing = db.transaction("things", "readwrite");
  const active = {{ version: 1, characters: {{}}, houses: {{}} }};
  for (const thing of things) {{
    writing.objectStore("things").put({{ version: 1, thing }}, thing.id);
    active[`${{thing.kind}}s`][thing.data.game] ??= thing;
  }}
  localStorage.setItem(`rules-roller:${{prefix}}:active`, JSON.stringify(active));
  await new Promise((resolve) => {{ writing.oncomplete = resolve; }});
  db.close();
}}"""
_READ = f"""async ([prefix, id]) => {{
  const db = await ({_OPEN})(`rules-roller:${{prefix}}:library`);
  const reading = db.transaction("things").objectStore("things").get(id);
  await new Promise((resolve) => {{ reading.onsuccess = resolve; }});
  db.close();
  return reading.result.thing.data;
}}"""


def seed(page, host, *characters, houses=()):
    """Each goes by its name for an id, and the first of each game is active."""
    things = [
        {"kind": kind, "id": data["name"], "changed": 1, "data": data}
        for kind, listed in (("character", characters), ("house", houses))
        for data in listed
    ]
    page.goto(f"{host.url}about/")
    page.evaluate(_SEED, [host.prefix, things])


def kept(page, host, name):
    return page.evaluate(_READ, [host.prefix, name])


def prepared(page):
    state(page, "prepared", "ready")


def without_engine(page):
    """From the next load on, the engine's worker is never started, and never answers."""
    page.add_init_script("Worker.prototype.postMessage = () => {}")
