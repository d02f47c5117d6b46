"""Shows pages that were drawn on the host in the real site's styles, without starting Python."""

PREPARE = """async () => {
  document.getElementById("boot").remove();
  await import(document.querySelector("link[href$='/page.js']").href);
  await Promise.all([...document.fonts].map((font) => font.load()));
  window.show = ([main, dialog, notices]) => {
    halfsaidPage.showDialog("", false);
    document.getElementById("app").innerHTML = main;
    document.getElementById("notices").innerHTML = notices;
    if (dialog) halfsaidPage.showDialog(dialog, true);
    scrollTo(0, 0);
  };
}"""


def open_stage(context, url):
    page = context.new_page()
    page.route("**/loader.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto(url)
    page.evaluate(PREPARE)
    return page


def show(page, drawn, language="en"):
    on_each(page, [drawn], "() => {}", language)


def on_each(page, pages, script, language="en"):
    """Shows each page in turn, and returns what the script, a function, makes of it."""
    return page.evaluate(
        f"""async ([pages, language]) => {{
          document.documentElement.lang = language;
          const look = {script};
          const found = [];
          for (const page of pages) found.push(await look(show(page)));
          return found;
        }}""",
        [[drawn[:3] for drawn in pages], language],
    )
