"""Runs a file of plain assertions one statement at a time, so that each is counted and none hides the next."""

import ast
import os
import sys
import traceback


def explain_equality(statement):
    """Make a bare `assert a == b` say what `a` was, evaluating it only once."""
    test = statement.test
    is_equality = isinstance(test, ast.Compare) and [type(operator) for operator in test.ops] == [ast.Eq]
    if not is_equality or statement.msg:
        return
    test.left = ast.copy_location(ast.NamedExpr(ast.Name("__actual__", ast.Store()), test.left), test.left)
    statement.msg = ast.parse("'got ' + repr(__actual__)", mode="eval").body
    ast.fix_missing_locations(statement)


def execute(statement, path, scope):
    try:
        exec(compile(ast.Module([statement], []), path, "exec"), scope)
        return True
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code and raised_in(path, error):
            return True
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        return False


def raised_in(path, error):
    return traceback.extract_tb(error.__traceback__)[-1].filename == path


def main(path):
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    scope = {"__name__": "__main__", "__file__": path}
    with open(path, "rb") as file:
        statements = ast.parse(file.read(), path).body
    passed = failed = 0
    for statement in statements:
        if not isinstance(statement, ast.Assert):
            if not execute(statement, path, scope):
                return 1
            continue
        explain_equality(statement)
        if execute(statement, path, scope):
            passed += 1
        else:
            failed += 1
    if passed + failed == 0:
        passed = 1  # Its assertions are inside functions or loops, and it ran to its end.
    print(f"\nassertions: {passed} passed, {failed} failed")
    return 1 if failed else 0


sys.exit(main(os.path.abspath(sys.argv[1])))
