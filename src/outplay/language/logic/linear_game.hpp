#pragma once

#include "outplay/language/logic/theorem.hpp"
#include "outplay/language/logic/translator.hpp"
#include "outplay/language/run/probe.hpp"

namespace outplay::proofs {

/// Is the state one list, in which a move changes one number without a look at the others? Each
/// number is then a game of its own.
bool is_sum_of_elements(const rules::Program& program);
/// Those numbers; nothing for any other game.
std::optional<Parts> parts_of(const rules::Program& program);

/// A rule file's moves as automata, with the positions that play reaches, and why it ends. In a sum
/// of elements, it is the game of one element.
struct LinearGame {
  /// How many parts a move leaves, and whether the mover moves again.
  using Shape = std::pair<std::size_t, bool>;
  struct Branch {
    std::size_t rule;
    Shape shape;
    Translator::Way way;
    std::vector<Value> locals;
    std::vector<Value> parts;  ///< For each part, the whole state.
    Value gain;
    Value give;
  };

  /// `outline` has the program, the givens and the bounds. Throws `Unprovable`.
  LinearGame(Proof outline, Budget& budget);

  // These two are in invariants.cpp.
  /// Narrows `start` to the valid inputs, and `domain` to what play from there can reach.
  void find_domain();
  /// Within the domain. Throws `Unprovable`.
  void prove_that_play_ends();

  /// The track that stands for this one in a part after a move.
  Track next(Track track, std::size_t part);
  /// The same set, of a part after a move.
  Automaton in_part(const Automaton& positions, std::size_t part);
  /// A formula over the fields: before a move, or in a part after it.
  Value value_of(const rules::TermPtr& formula, const Automaton& where,
                 std::optional<std::size_t> part = {});
  Automaton test_of(const rules::TermPtr& formula, const Automaton& where);
  /// Ties a position to the parts after a move, and to `gain`, but keeps the choices.
  Automaton effect(const Branch& branch);

  Proof proof;
  Workspace work;
  Translator logic;
  std::vector<Field> fields;
  std::vector<std::optional<Track>> tracks;  ///< By field; nothing for one that is fixed.
  std::vector<Track> state;
  Track gain;
  std::vector<Branch> branches;
  std::map<Shape, Automaton> moves;
  Automaton start;
  bool has_exact_start = true;      ///< Otherwise `start` has more, and says nothing of the inputs.
  bool has_all_assumptions = true;  ///< Otherwise `start` has inputs that are not valid.
  Automaton ended;
  Automaton ended_in_win;
  Automaton can_move;  ///< And no ending holds.
  Automaton domain;
  Automaton step;  ///< Ties a position that can move to any one part after that.

 private:
  template <class Read>
  auto read(const rules::TermPtr& formula, const Automaton& where, std::optional<std::size_t> part,
            Read reader);
  void declare();
  void add_branches(const rules::Rule& rule);

  std::map<std::pair<Track, std::size_t>, Track> next_;
};

}  // namespace outplay::proofs
