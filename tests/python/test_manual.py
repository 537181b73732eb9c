import doctest
import re


def test_the_manuals_examples_print_what_they_show(root):
    pages = (root / "README.md").read_text() + (root / "docs/python.md").read_text()
    examples = "\n".join(re.findall(r"^```pycon\n(.*?)^```", pages, re.S | re.M))
    test = doctest.DocTestParser().get_doctest(examples, {}, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 and attempted > 10
