#include "languages.hpp"

namespace outplay::cli {
namespace {

constexpr std::string_view python_harness =
    R"harness(import ctypes, json, os, sys, threading, traceback, types

MODULES = """typing string re datetime collections heapq bisect copy math random statistics itertools
    functools operator io sys json builtins""".split()
LONGEST_RECURSION = 550_000
# Python 3.12 and 3.13 count calls through C, as by cache or any, against a limit that has no
# setting. Each call of Py_LeaveRecursiveCall allows one more, and a level takes up to seven.
CALLS_THROUGH_C = 1_000_000 if (3, 12) <= sys.version_info < (3, 14) else 0

class CallableModule(types.ModuleType):
    """Serves both bisect(row, x) and bisect.bisect_left(row, x)."""
    def __call__(self, *arguments, **keywords):
        return getattr(self, self.__name__)(*arguments, **keywords)

def load():
    module = sys.modules["solution"] = types.ModuleType("solution")
    space = vars(module)
    exec("".join(f"from {name} import *\n" for name in MODULES) + "import " + ", ".join(MODULES), space)
    for name in ("bisect", "copy", "random"):
        space[name].__class__ = CallableModule
    exec("@IMPORTS@", space)
    exec(compile(open("solution.py", "rb").read(), "solution.py", "exec"), space)
    return space

def shown(value):
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (list, tuple)) and len(value) == 2 and isinstance(value[1], (list, tuple)):
        return f"{shown(value[0])} [{', '.join(map(shown, value[1]))}]"
    if isinstance(value, (list, tuple)):
        return " ".join(map(shown, value))
    return str(int(value) if isinstance(value, float) and value % 1 == 0 else value).replace("\n", " ")

def serve():
    for _ in range(CALLS_THROUGH_C):
        ctypes.pythonapi.Py_LeaveRecursiveCall()
    try:
        space = load()
        for line in iter(sys.stdin.readline, ""):
            function = getattr(space["@OWNER@"](), "@NAME@") if "@OWNER@" else space["@NAME@"]
            print("\n@outplay", shown(function(*json.loads(line))), file=sys.__stdout__, flush=True)
    except ModuleNotFoundError as error:
        print(f"python3 has no module '{error.name}'. Install it with pip.", file=sys.stderr, flush=True)
        os._exit(@LACKS_PACKAGE@)
    except BaseException as error:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == "solution.py"]
        place = f"line {lines[-1]}: " if lines else ""
        print(f"{place}{type(error).__name__}: {error}", file=sys.stderr, flush=True)
        os._exit(1)

sys.setrecursionlimit(LONGEST_RECURSION)
threading.stack_size(1 << 29)
threading.Thread(target=serve).start()
)harness";

Texts python_files(const Submission& it) {
  // That package is not Python's own, so only code that uses it needs it.
  std::string imports;
  for (const std::string name : {"SortedList", "SortedSet", "SortedDict"}) {
    if (it.tokens.has(name) && !it.tokens.has("class " + name))
      imports = "from sortedcontainers import *";
  }
  return {
      {"solution.py", it.code},
      {"harness.py", filled(python_harness, {{"IMPORTS", imports},
                                             {"OWNER", it.function.owner},
                                             {"NAME", it.function.name},
                                             {"LACKS_PACKAGE", std::to_string(lacks_package)}})}};
}

}  // namespace

Language python_language() {
  return {"Python",
          ".py",
          Syntax::python,
          "python3",
          python_files,
          "python3 -m py_compile solution.py",
          "python3 harness.py"};
}

}  // namespace outplay::cli
