// Calls a function on the arguments in standard input, and prints its result. A list starts with
// its length. Written and hand-made solutions share this, so that they differ in nothing else.
#pragma once

#include <iostream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace arguments {

template <class T>
void read(T& value) {
  std::cin >> value;
}

template <class T>
void read(std::vector<T>& list) {
  std::size_t size = 0;
  std::cin >> size;
  list.resize(size);
  for (T& item : list) read(item);
}

template <class T>
void print(const T& value) {
  std::cout << std::boolalpha << value << '\n';
}

template <class T>
void print(const std::vector<T>& list) {
  for (const T& item : list) print(item);
}

template <class... Parameters, class Function>
void call(Function function) {
  std::ios::sync_with_stdio(false);
  std::tuple<std::decay_t<Parameters>...> given;
  std::apply([](auto&... each) { (arguments::read(each), ...); }, given);
  arguments::print(std::apply(function, given));
}

template <class Result, class... Parameters>
void serve(Result (*function)(Parameters...)) {
  call<Parameters...>(function);
}

template <class Result, class Solution, class... Parameters>
void serve(Result (Solution::*method)(Parameters...)) {
  call<Parameters...>([&](auto&... each) { return (Solution().*method)(each...); });
}

}  // namespace arguments
