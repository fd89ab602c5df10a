import hashlib
import json
import re

import pytest

from roller import cli
from roller.hosting.export import RECEIPT, export

URL = "https://example.org/games/rules/"
MARK = rb' data-fingerprint="(\w+)"'


@pytest.fixture
def out(small_site, tmp_path):
    return tmp_path / "public" / "rules"


def run(folder, *options):
    cli.main(["export", str(folder), *options])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize("url", [URL, URL.rstrip("/")])
def test_the_url_reaches_canonical_links_the_sitemap_and_the_404_page(out, url):
    run(out, "--url", url)
    assert f'href="{URL}about/"' in (out / "about/index.html").read_text()
    assert (out / "sitemap.xml").read_text() == f"<loc>{URL}about/</loc>"
    assert '<base href="/games/rules/">' in (out / "404.html").read_text()


def test_an_address_in_the_prose_stays(out):
    run(out, "--url", URL)
    assert "Open http://localhost:8000/ to play." in (out / "index.html").read_text()


def test_a_path_is_percent_encoded(out):
    run(out, "--url", 'https://example.org/я "b"')
    assert '<base href="/%D1%8F%20%22b%22/">' in (out / "404.html").read_text()


def test_without_a_url_nothing_claims_an_address(out):
    run(out)
    assert "canonical" not in (out / "about/index.html").read_text()
    assert not (out / "sitemap.xml").exists()


@pytest.mark.parametrize("url", [URL, None])
def test_the_real_site_forgets_where_it_was_built_for_and_is_sealed_again(site, tmp_path, url):
    export(site, tmp_path, url)
    written = contents(tmp_path)
    assert [name for name, data in written.items() if b"localhost:8123" in data] == []
    first_line = written["sw.js"].partition(b"\n")[0]
    listed = json.loads(first_line.removeprefix(b"self.RELEASE=").rstrip(b";"))["files"]
    unmarked = {name: re.sub(MARK, b"", data) for name, data in written.items()}
    hashes = {one["url"]: one["hash"] for one in listed}
    assert hashes == {
        name: hashlib.sha256(data).hexdigest()[:16]
        for name, data in unmarked.items()
        if name not in ("sw.js", "sitemap.xml", "_headers", RECEIPT)
    }
    for page in (name for name in written if name.endswith(".html")):
        assert re.findall(MARK, written[page]) == [hashes[page].encode()]


def test_netlify_and_cloudflare_are_told_to_keep_just_the_fingerprinted_files(site, tmp_path):
    export(site, tmp_path)
    rules = re.findall(r"^/(\S+)\*\n  (.+)$", (tmp_path / "_headers").read_text(), re.MULTILINE)
    assert {header for _, header in rules} == {"Cache-Control: public, max-age=31536000, immutable"}
    folders = tuple(folder for folder, _ in rules)
    for name in contents(tmp_path):
        assert name.startswith(folders) == bool(re.search(r"[-./][0-9A-Za-f]{8,16}\.", name)), name


@pytest.mark.parametrize(
    "url",
    [
        *("example.org/rules", "/rules/", "ftp://example.org", URL + "?a", URL + "\udcff"),
        *(f"https://{host}/" for host in ("[x]", "[::1", ":", "a:b", "a:70000", "a]")),
    ],
)
def test_a_bad_url_is_refused_before_anything_is_written(out, url):
    with pytest.raises(SystemExit, match=r"^roller: --url needs an address like .*$"):
        run(out, "--url", url)
    assert not out.exists()


@pytest.mark.parametrize(
    "found",
    [
        {"index.html": b"my blog", ".git": b""},
        {"index.html": b"my blog"},
        {RECEIPT: b"not JSON"},
        {RECEIPT: b"[]"},
        {RECEIPT: b"{}"},
    ],
)
def test_a_foreign_folder_is_left_alone(out, found):
    out.mkdir(parents=True)
    for name, data in found.items():
        (out / name).write_bytes(data)
    with pytest.raises(SystemExit, match=r"^roller: .* neither empty nor an earlier export.*$"):
        run(out)
    assert contents(out) == found


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("HTTPS://example.org", "https://example.org/"), ("http://[::1]:81/a", "http://[::1]:81/a/")],
)
def test_an_unusual_but_sound_url_is_taken(out, typed, meant):
    run(out, "--url", typed)
    assert f'href="{meant}about/"' in (out / "about/index.html").read_text()


@pytest.mark.parametrize("name", [".git/HEAD", ".git", "CNAME", ".DS_Store"])
def test_a_folder_that_is_only_prepared_for_publishing_counts_as_empty(out, name):
    (out / name).parent.mkdir(parents=True)
    (out / name).write_text("mine")
    run(out)
    run(out)
    assert (out / name).read_text() == "mine"
    assert name not in (out / "sw.js").read_text()


def test_a_file_in_the_folders_place_is_left_alone(small_site, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(SystemExit, match="left alone"):
        run(tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_exporting_again_replaces_its_own_files_and_keeps_the_owners(small_site, out, tmp_path):
    run(out, "--url", URL)
    (out / "CNAME").write_text("example.org")
    (small_site / "assets/app-1.js").rename(small_site / "assets/app-2.js")
    run(out)
    run(tmp_path / "fresh")
    assert contents(out) == contents(tmp_path / "fresh") | {"CNAME": b"example.org"}


def test_a_receipt_cannot_delete_outside_its_folder(out):
    run(out)
    (out.parent / "notes.txt").write_text("mine")
    (out / RECEIPT).write_text(json.dumps({"version": 1, "files": ["../notes.txt"]}))
    run(out)
    assert (out.parent / "notes.txt").read_text() == "mine"


def test_an_export_that_was_cut_short_can_be_run_again(out):
    run(out)
    (out / "notices.txt").unlink()
    (out / "notices.txt").mkdir()
    with pytest.raises(SystemExit, match="cannot write"):
        run(out)
    (out / "notices.txt").rmdir()
    run(out)
    assert (out / "notices.txt").read_text() == "MIT"


def test_an_unwritable_folder_gets_one_line(small_site, tmp_path):
    # Under a file, because permissions would not stop root.
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"^roller: cannot write to .*rules: Not a directory$"):
        run(tmp_path / "file" / "rules")
