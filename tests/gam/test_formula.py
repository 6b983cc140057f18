import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from cuelex.errors import UserError
from cuelex.gam import parse_formula
from cuelex.gam.expressions import parse
from cuelex.gam.variables import Coding, Variables


@pytest.mark.parametrize(
    ("right", "terms", "intercept"),
    [
        ("a * b + c", "a b c a:b", True),
        ("b + a:b + a", "b a b:a", True),
        ("(a + b + c)^2 - a:c", "a b c a:b b:c", True),
        ("a / b", "a a:b", True),
        ("(a + b):c - 1", "a:c b:c", False),
        ("-1 + a", "a", False),
        ("0 + a + a", "a", False),
        ("1", "", True),
    ],
)
def test_terms_expand_as_in_r(right, terms, intercept):
    formula = parse_formula(f"y ~ {right}")
    assert [":".join(map(str, term)) for term in formula.parametric] == terms.split()
    assert formula.intercept == intercept


def test_columns_include_response_by_and_offset():
    text = (
        "-1000/`mean RT` ~ s(log(Häufigkeit+1), by=한국어, bs='cr') + offset(log(n)) + I(f == 'x')"
    )
    formula = parse_formula(text)
    assert set(formula.columns) == {"mean RT", "Häufigkeit", "한국어", "n", "f"}
    assert formula.smooths[0].label == "s(log(Häufigkeit + 1))"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-x^2", -9),
        ("2^-1 * x", 1.5),
        ("2^x^2", 512),
        ("12 / x / 2 - 1 - 1", 0),
        ("-1e3/(x + 1)", -250),
        ("I((x > 2) & (f == 'a'))", 1),
        ("sqrt(x ** 2) + log10(100)", 5),
    ],
)
def test_arithmetic_has_r_precedence_and_survives_printing(text, value):
    data = Variables(pd.DataFrame({"x": [3], "f": ["a"]}), Coding())
    assert_allclose(data.numbers(parse(text)), value)
    assert parse(str(parse(text))) == parse(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("y", "response ~ terms"),
        ("y ~ s(x", "bracket"),
        ("y ~ word length", "backticks"),
        ("y ~ x^2", r"I\(x\^2\)"),
        ("y ~ 2 * x", r"inside I\(\)"),
        ("y ~ x + (1 | reader)", r's\(reader, bs="re"\)'),
        ("y ~ f * s(x)", "by="),
        ("y ~ s(x, bs='ps')", r's\(x\): bs="ps"'),
        ("y ~ s(x, k=2.5)", "whole number"),
        ("y ~ s(x, sp=1)", "no option sp"),
        ("y ~ te(x, z, k=c(3, 4, 5))", "3 values for 2"),
        ("y ~ __import__('os').getcwd()", "cannot read"),
        ("y ~ " + "(" * 5000 + "x", "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_formula_is_explained(text, message):
    with pytest.raises(UserError, match=message):
        parse_formula(text)


def test_functions_outside_the_list_are_not_called():
    with pytest.raises(UserError, match="unknown function eval"):
        Variables(pd.DataFrame({"x": np.ones(2)}), Coding()).evaluate(parse("eval('x')"))
