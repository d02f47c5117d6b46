import ast
from pathlib import Path

import halfsaid


def assignments_in(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield ast.unparse(node)


def test_no_feature_writes_anothers_state():
    package = Path(halfsaid.__file__).parent
    files = [*package.glob("table/**/*.py"), *package.glob("browser/**/*.py")]
    written = {target for path in files for target in assignments_in(path)}
    assert "self.form" in written
    theirs = {target for target in written if "app." in target or "session." in target}
    assert theirs == {"app.library.small_screen"}
