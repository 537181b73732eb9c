/* global mergeInto, LibraryManager, Module, UTF8ToString */
// What exports.cpp calls, in the form that Emscripten links in.
mergeInto(LibraryManager.library, {
  report_progress: function (unit, done, total) {
    Module["onProgress"](UTF8ToString(unit), done, total);
  },
});
