#include "results.hpp"

#include <structmember.h>

#include <array>
#include <vector>

#include "outplay/render/prose.hpp"

namespace outplay::python {
namespace {

/// Makes instances of a dataclass with slots. It fills the slots itself, since a frozen class's
/// `__init__` would take several times as long as a small request.
class ResultClass {
 public:
  explicit ResultClass(const char* name)
      : type_(py::object(py::module_::import("outplay._results").attr(name)).release()) {
    for (const py::handle field : type_.attr("__match_args__")) {
      const py::object slot = type_.attr(field);
      if (!Py_IS_TYPE(slot.ptr(), &PyMemberDescr_Type)) py::pybind11_fail("A field is no slot.");
      offsets_.push_back(reinterpret_cast<PyMemberDescrObject*>(slot.ptr())->d_member->offset);
    }
  }

  /// Takes the fields in their declared order.
  template <class... Fields>
  py::object operator()(Fields&&... fields) const {
    if (sizeof...(fields) != offsets_.size()) py::pybind11_fail("A result's fields do not match.");
    auto* const type = reinterpret_cast<PyTypeObject*>(type_.ptr());
    py::object result = own(type->tp_alloc(type, 0));
    const Py_ssize_t* offset = offsets_.data();
    const auto fill = [&](py::object value) {
      *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(result.ptr()) + *offset++) =
          value.release().ptr();
    };
    (fill(to_python(std::forward<Fields>(fields))), ...);
    return result;
  }

 private:
  py::handle type_;
  std::vector<Py_ssize_t> offsets_;
};

struct Classes {
  ResultClass answer{"Answer"};
  ResultClass move{"Move"};
  ResultClass rated_move{"RatedMove"};
  ResultClass explanation{"Explanation"};
  ResultClass part{"Part"};
  ResultClass period{"Period"};
  ResultClass review{"Review"};
  ResultClass turn{"Turn"};
  ResultClass outcome{"Outcome"};
  ResultClass game{"GameInfo"};
  ResultClass progress{"Progress"};
};

const Classes& classes() {
  static const Classes all;
  return all;
}

/// For the few short texts that come again and again: names, and the moves of a long line.
py::object common(std::string_view text) {
  static std::array<std::pair<std::string, py::handle>, 64> recent;
  if (text.empty() || text.size() > 15) return to_python(text);
  auto& [known, object] =
      recent.at((text.size() + text.front() + (7 * text.back())) % recent.size());
  if (known != text) {
    std::exchange(object, to_python(text).release()).dec_ref();
    known = text;
  }
  return py::reinterpret_borrow<py::object>(object);
}

py::object move_of(const Move& move) { return classes().move(common(move.text), move.to); }

py::object rated_moves_of(const std::vector<RatedMove>& moves) {
  return list_of(moves, [](const RatedMove& move) {
    return classes().rated_move(move.text, move.to, move.best, move.winner, move.nim_value,
                                move.score, move.length);
  });
}

py::object line_of(const Line& line) { return list_of(line, common); }

py::object explanation_of(const Explanation& why) {
  const py::object parts = list_of(why.parts, [](const Explanation::Part& part) {
    return classes().part(part.size, part.nim_value);
  });
  const py::object table = list_of(why.table, [](const auto& row) { return list_of(row); });
  const auto unless_empty = [](const py::object& value) -> py::object {
    if (py::len(value) == 0) return py::none();
    return value;
  };
  return classes().explanation(list_of(why.steps), unless_empty(to_python(why.time)),
                               unless_empty(to_python(why.space)), unless_empty(parts),
                               unless_empty(table));
}

void warn_of(const std::vector<std::string>& notes) {
  for (const std::string& note : notes)
    py::module_::import("outplay._errors").attr("warn")(to_python(note));
}

}  // namespace

void import_result_classes() { classes(); }

py::object to_result(const Answer& answer) {
  warn_of(answer.notes);
  const auto as_list = [](const auto& items) { return list_of(items); };
  return classes().answer(common(answer.game), answer.position, answer.winner, answer.nim_value,
                          answer.score, maybe(answer.totals, as_list), answer.length,
                          maybe(answer.move, move_of), maybe(answer.moves, rated_moves_of),
                          maybe(answer.line, line_of), maybe(answer.picks, as_list), answer.misere,
                          common(answer.method), answer.visited,
                          maybe(answer.explanation, explanation_of));
}

py::object to_result(const PeriodAnswer& answer, bool explain) {
  const auto field = [&](std::uint64_t Period::* member) {
    return maybe(answer.period, [&](const Period& period) { return to_python(period.*member); });
  };
  py::object why = py::none();
  if (explain) why = explanation_of({.steps = answer.explanation});
  return classes().period(answer.game, to_string(answer.status), field(&Period::start),
                          field(&Period::length), field(&Period::saltus), answer.checked_to,
                          answer.losing, why);
}

py::object to_result(const Review& review) {
  warn_of(review.notes);
  const py::object turns = list_of(review.turns, [](const Turn& turn) {
    return classes().turn(
        turn.text, turn.player == 0 ? Winner::first : Winner::second, turn.best, turn.cost,
        maybe(turn.better, [](const Move& move) { return to_python(move.text); }));
  });
  return classes().review(review.game, review.position, review.start.winner, review.start.nim_value,
                          review.start.score, review.first_mistake, turns, review.over,
                          classes().outcome(review.end.winner, review.end.score));
}

py::object to_result(const GameInfo& game) {
  return classes().game(game.name, game.rules, game.example, list_of(game.methods));
}

py::object to_result(const Progress& progress) {
  return classes().progress(progress.unit, progress.done,
                            progress.total == 0 ? std::nullopt : std::optional(progress.total));
}

void set_python_error(const Error& error) {
  const py::object type =
      py::module_::import("outplay._errors")
          .attr(error.kind() == Error::Kind::input ? "InputError" : "BudgetError");
  const py::object exception = type(to_python(error_line(error)));
  if (const Place* place = error.place()) {
    exception.attr("line") = place->line;
    exception.attr("column") = place->column;
    if (!place->source.empty()) exception.attr("source") = to_python(place->source);
    if (!place->excerpt.empty()) {
      exception.attr("add_note")(
          to_python("  " + place->excerpt + "\n  " + std::string(place->caret, ' ') + "^"));
    }
  }
  py::set_error(type, exception);
}

}  // namespace outplay::python
