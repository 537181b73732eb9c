#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <thread>
#include <utility>

#include "lent_checkpoint.hpp"
#include "outplay/outplay.hpp"

namespace outplay::python {

namespace py = pybind11;

/// One request's hold on the GIL. A short request never lets go of it, which would cost as much as
/// the request; a long one does so at its first poll, unless it keeps calling back into Python.
class Call {
 public:
  Call() = default;
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() {
    if (checkpoint_) checkpoint_->close();
    hold();
  }

  std::shared_ptr<Checkpoint> open_checkpoint(std::string path) {
    return checkpoint_ = std::make_shared<LentCheckpoint>(std::move(path));
  }

  void release() {
    if (released_ == nullptr) released_ = PyEval_SaveThread();
  }

  /// Call this before touching a Python object.
  void hold() {
    called_back_ = true;
    if (released_ == nullptr) return;
    try {
      PyEval_RestoreThread(std::exchange(released_, nullptr));
    } catch (...) {
      // Python is exiting, and ends its daemon threads by unwinding them, which C++ does not allow.
      while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  /// For `Limits::cancelled`. It throws what a signal's handler raises, such as KeyboardInterrupt.
  bool poll() {
    if (!std::exchange(called_back_, false)) release();
    const auto now = std::chrono::steady_clock::now();
    if (checked_ == decltype(checked_)()) checked_ = now;
    if (now - checked_ < std::chrono::milliseconds(100)) return false;
    checked_ = now;
    hold();
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    called_back_ = false;
    release();
    return false;
  }

 private:
  PyThreadState* released_ = nullptr;
  std::shared_ptr<LentCheckpoint> checkpoint_;
  bool called_back_ = false;
  std::chrono::steady_clock::time_point checked_;
};

}  // namespace outplay::python
