#include "results.hpp"

#include <pybind11/stl.h>
#include <structmember.h>

#include <array>
#include <map>
#include <vector>

#include "outplay/render/coaching.hpp"
#include "outplay/render/prose.hpp"
#include "outplay/render/tables.hpp"

namespace outplay::python {
namespace {

/// A dataclass with slots, whose instances are filled directly: a frozen class's `__init__` would
/// take several times as long as a small request.
class ResultClass {
 public:
  struct Slot {
    std::string name;
    Py_ssize_t offset;
    py::handle absent;                    ///< What it holds where the record has no such field.
    const ResultClass* nested = nullptr;  ///< The class of the records in it.
  };

  static const ResultClass& named(const std::string& name) {
    static std::map<std::string, ResultClass> all;
    const auto found = all.find(name);
    return found != all.end() ? found->second : all.emplace(name, ResultClass(name)).first->second;
  }

  py::object blank() const {
    auto* const type = reinterpret_cast<PyTypeObject*>(type_.ptr());
    py::object result = own(type->tp_alloc(type, 0));
    for (const Slot& slot : slots_) at(result, slot) = slot.absent.inc_ref().ptr();
    return result;
  }

  /// Fields come nearly in order, so the search starts after the `last` one.
  const Slot& slot(std::string_view name, const Slot* last) const {
    const Slot* next = last == nullptr ? slots_.data() : last + 1;
    for (std::size_t tried = 0; tried < slots_.size(); ++tried, ++next) {
      if (next == slots_.data() + slots_.size()) next = slots_.data();
      if (next->name == name) return *next;
    }
    py::pybind11_fail("A result's class lacks the field " + std::string(name));
  }

  static PyObject*& at(py::handle record, const Slot& slot) {
    return *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(record.ptr()) + slot.offset);
  }

 private:
  explicit ResultClass(const std::string& name)
      : type_(py::object(py::module_::import("outplay._results").attr(name.c_str())).release()) {
    for (const py::handle row : type_.attr("_layout")()) {
      const auto [field, absent, nested] =
          row.cast<std::tuple<std::string, py::handle, std::string>>();
      const py::object slot = type_.attr(field.c_str());
      if (!Py_IS_TYPE(slot.ptr(), &PyMemberDescr_Type)) py::pybind11_fail("A field is no slot.");
      slots_.push_back({field, reinterpret_cast<PyMemberDescrObject*>(slot.ptr())->d_member->offset,
                        absent.inc_ref(), nested.empty() ? nullptr : &named(nested)});
    }
  }

  py::handle type_;
  std::vector<Slot> slots_;
};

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

/// Builds Python's results from the description that also gives the JSON.
class PythonWriter final : public RecordWriter {
 public:
  explicit PythonWriter(const ResultClass& type) : root_type_(type) {}
  py::object result() { return std::move(root_); }

  void begin_object() override {
    const ResultClass& type = depth_ == 0 ? root_type_ : *top().slot->nested;
    open(type.blank(), &type, nullptr);
  }
  void begin_list() override { open(own(PyList_New(0)), nullptr, top().slot); }
  void end_object() override { --depth_; }
  void end_list() override { --depth_; }
  RecordWriter& key(std::string_view name) override {
    top().slot = &top().type->slot(name, top().slot);
    return *this;
  }
  void text(std::string_view value) override { put(common(value)); }
  void integer(const Integer& value) override { put(to_python(value)); }
  void literal(std::string_view word) override {
    put(word == "null" ? py::object(py::none()) : py::bool_(word == "true"));
  }
  void winner(Winner value) override { put(to_python(value)); }
  void value(const Appraisal& it) override {
    put(it.value ? py::module_::import("outplay._values").attr("Value")(*it.value)
                 : to_python(it.text));
  }
  void line(const Line& moves) override { put(list_of(moves, common)); }
  void indices(const std::vector<std::uint32_t>& values) override { put(list_of(values)); }

 private:
  /// A record or, with no type, a list, and the field that is being filled.
  struct Open {
    py::handle object;
    const ResultClass* type;
    const ResultClass::Slot* slot;
  };

  Open& top() { return open_[depth_ - 1]; }
  void open(py::object object, const ResultClass* type, const ResultClass::Slot* slot) {
    const py::handle kept = object;
    put(std::move(object));
    open_.at(depth_++) = {kept, type, slot};
  }
  void put(py::object value) {
    if (depth_ == 0) {
      root_ = std::move(value);
    } else if (top().type != nullptr) {
      Py_DECREF(std::exchange(ResultClass::at(top().object, *top().slot), value.release().ptr()));
    } else if (PyList_Append(top().object.ptr(), value.ptr()) != 0) {
      throw py::error_already_set();
    }
  }

  const ResultClass& root_type_;
  py::object root_;
  std::array<Open, 8> open_;
  std::size_t depth_ = 0;
};

template <class Record>
py::object described(const Record& record, const char* name) {
  static const ResultClass& type = ResultClass::named(name);
  PythonWriter writer(type);
  write_record(record, writer);
  return writer.result();
}

void warn_of(const std::vector<std::string>& notes) {
  for (const std::string& note : notes)
    py::module_::import("outplay._errors").attr("warn")(to_python(note));
}

}  // namespace

void import_result_classes() {
  for (const char* name : {"Answer", "Period", "Review", "GameInfo", "Progress"})
    ResultClass::named(name);
}

py::object to_result(const Answer& answer) {
  warn_of(answer.notes);
  return described(answer, "Answer");
}

py::object to_result(const Review& review) {
  warn_of(review.notes);
  return described(review, "Review");
}

py::object to_result(const PeriodAnswer& answer) { return described(answer, "Period"); }
py::object to_result(const GameInfo& game) { return described(game, "GameInfo"); }
py::object to_result(const Progress& progress) { return described(progress, "Progress"); }

std::string as_keyword(const Mention& mention) {
  if (mention.setting == Setting::no_count) return "counted=False";
  const SettingInfo& info = info_of(mention.setting);
  std::string value = info.kind == SettingInfo::flag ? "True" : mention.value;
  if (mention.setting == Setting::need && !value.empty()) value = "'" + value + "'";
  if (info.keyword.empty()) return "";
  return std::string(info.keyword) + (value.empty() ? "" : "=") + value;
}

void set_python_error(const Error& error) {
  const py::object type =
      py::module_::import("outplay._errors")
          .attr(error.kind() == Error::Kind::input ? "InputError" : "BudgetError");
  const py::object exception = type(to_python(error_line(error.worded(as_keyword))));
  py::list cure;
  for (const Mention& mention : error.cure()) {
    if (const std::string_view keyword = info_of(mention.setting).keyword; !keyword.empty())
      cure.append(to_python(keyword));
  }
  exception.attr("cure") = py::tuple(cure);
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
