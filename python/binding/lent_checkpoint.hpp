#pragma once

#include "cli/checkpoint_file.hpp"

namespace outplay::python {

/// A checkpoint file for the length of one call. A game may hold on to this for longer, but not to
/// the file or its lock.
class LentCheckpoint final : public Checkpoint {
 public:
  explicit LentCheckpoint(std::string path) : file_(cli::checkpoint_file(std::move(path))) {}

  void close() { file_.reset(); }

  void load(std::string_view subject, const std::function<void(Numbers)>& receive) override {
    if (file_) file_->load(subject, receive);
  }
  void append(Numbers numbers) override {
    if (file_) file_->append(numbers);
  }
  void commit() override {
    if (file_) file_->commit();
  }

 private:
  std::shared_ptr<Checkpoint> file_;
};

}  // namespace outplay::python
