#include "givens.hpp"

#include "outplay/core/wording.hpp"
#include "outplay/language/run/instance.hpp"

namespace outplay::web {
namespace {

constexpr std::size_t most_axes = 2;

/// Are the inputs more than a plot or a map can run over, with some state among them to run over?
bool has_too_many_axes(const rules::Program& program, const std::vector<Field>& fields) {
  std::size_t axes = 0;
  bool all_integers = true;
  bool has_state = false;
  for (const Field& field : fields) {
    if (!field.is_required) continue;
    ++axes;
    all_integers = all_integers && field.type == Type{};
    has_state = has_state || !program.is_given(field.name);
  }
  return has_state && (axes > most_axes || !all_integers);
}

NamedValues values_in(const Input& text, const std::vector<Field>& fields, Budget& budget) {
  std::vector<std::string> notes;
  return read_named_values({text, budget, notes}, fields, true);
}

/// A position that cannot be read gives no values. The verdict says what is wrong with it.
NamedValues values_in_position(const Input& text, const std::vector<Field>& fields,
                               Budget& budget) {
  try {
    return values_in(text, fields, budget);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::input) throw;
    return NamedValues(fields.size());
  }
}

}  // namespace

void write_variables(const Request& request, RecordWriter& out) {
  const auto program = rules::compile({"rules", request["rules"]});
  out.begin_list();
  for (const Field& field : rules::fields_of(*program)) {
    const bool is_state = program->is_state(field.name);
    if (!is_state && !program->is_given(field.name)) continue;
    out.begin_object();
    out.key("name").text(field.name);
    out.key("base").text(std::array{"integer", "text", "set"}.at(field.type.base));
    out.key("depth").integer(field.type.depth);
    out.key("isState").boolean(is_state);
    out.key("isRequired").boolean(field.is_required);
    out.end_object();
  }
  out.end_list();
}

void write_givens(const Request& request, const Limits& limits, RecordWriter& out) {
  const auto program = rules::compile({"rules", request["rules"]});
  const std::vector<Field> fields = rules::fields_of(*program);
  Budget budget(limits);
  const NamedValues own = values_in_position(request["position"], fields, budget);
  const NamedValues typed = values_in(request["given"], fields, budget);
  const bool fixes_givens = request.flag("forTable") && has_too_many_axes(*program, fields);

  std::vector<std::string> given;
  std::vector<std::string> overridden;
  std::vector<std::string> defaults;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = fields[i];
    const auto equation = [&](const Datum& value) {
      return fmt::format("{} = {}", field.name, as_json(value, field.type));
    };
    const bool is_parameter = program->is_given(field.name);
    // A table or a formula runs over each input that is required and gets no value here.
    const bool follows_position = !field.is_required || (fixes_givens && is_parameter);
    if (typed[i]) {
      given.push_back(equation(*typed[i]));
      if (own[i] && own[i] != typed[i] && follows_position) overridden.push_back(equation(*own[i]));
    } else if (own[i] && follows_position) {
      given.push_back(equation(*own[i]));
    } else if (is_parameter && !field.is_required) {
      defaults.push_back(field.name);
    }
  }
  out.key("given").text(fmt::format("{}", fmt::join(given, ", ")));
  out.key("overridden").text(fmt::format("{}", fmt::join(overridden, ", ")));
  out.key("defaults").texts(defaults);
}

}  // namespace outplay::web
