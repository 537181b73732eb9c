#pragma once

// What a search has proved, in a table of bounded size that all its threads share. An entry holds
// its whole key, so to lose one costs time and never an answer.

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "outplay/core/budget.hpp"

namespace outplay {

/// A string of bits. One that has grown too long is never stored.
template <std::size_t words>
struct PackedKey {
  std::array<std::uint64_t, words> bits{};
  std::size_t size = 0;

  /// Requires that `some` has no more than `count` bits, which is at most 64.
  void put(std::uint64_t some, std::size_t count) {
    if (size + count <= 64 * words && count > 0) {
      bits[size / 64] |= some << (size % 64);
      if (words > 1 && (size % 64) + count > 64)
        bits[(size / 64) + 1] |= some >> (64 - (size % 64));
    }
    size += count;
  }
  bool fits() const { return size <= 64 * words; }
};

class SharedTable {
 public:
  /// 12 bits, of which more may be set later, unless `final_fact` is. 0 is no knowledge.
  using Facts = std::uint32_t;
  static constexpr Facts final_fact = 1U << 11;
  using Words = std::span<const std::uint64_t>;

  /// Every key has that many words, at most 3.
  SharedTable(Budget& budget, std::size_t words);

  template <std::size_t words>
  Facts find(const PackedKey<words>& key) const {
    const Bucket& bucket = buckets_[slot(key.bits)];
    const std::uint32_t version = bucket.version.load(std::memory_order_acquire);
    std::size_t place = room;
#pragma GCC unroll 6
    for (std::size_t later = 1; later <= room / words; ++later) {
      const std::size_t entry = (room / words) - later;
      std::uint64_t differ = 0;
      for (std::size_t i = 0; i < words; ++i)
        differ |= bucket.keys[(entry * words) + i].load(std::memory_order_acquire) ^ key.bits[i];
      place = differ == 0 ? entry : place;
    }
    const Facts found = bucket.data[place].load(std::memory_order_acquire) & all_facts;
    return key.fits() && bucket.version.load(std::memory_order_relaxed) == (version & ~1U) ? found
                                                                                           : 0;
  }
  /// `work` is how many positions it took. The cheapest entry gives way. Only a key that means the
  /// same in another run is `lasting`.
  void add(const auto& key, Facts facts, std::uint64_t work, bool is_lasting = true) {
    if (key.fits()) store(key.bits, facts, work, is_lasting);
  }
  void prefetch(const auto& key) const { __builtin_prefetch(&buckets_[slot(key.bits)]); }

  /// Is it half full, with memory for a larger one? `added` counts calls of `add`.
  bool is_crowded(std::uint64_t added) const {
    return can_grow_ && 2 * added > size_ * (room / words_);
  }
  /// These need the other threads to be at rest.
  void grow();
  void share(bool is_shared) { is_shared_ = is_shared; }
  void resume(Checkpoint& checkpoint, std::string_view subject);

  /// Writes the dear entries that are new since the last time. Only the budget's own thread may.
  void save(Checkpoint& checkpoint);

  /// Which positions some thread is in the middle of. It only changes the order of moves.
  bool is_busy(const auto& key) const {
    return busy_[hash(key.bits) >> 52].load(std::memory_order_relaxed) == hash(key.bits);
  }
  void set_busy(const auto& key, bool is) {
    busy_[hash(key.bits) >> 52].store(is ? hash(key.bits) : 0, std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t room = 6;
  static constexpr int fact_bits = 12;
  static constexpr Facts all_facts = (1U << fact_bits) - 1;

  /// One cache line. A datum is the facts, and above them the logarithm of the work. The version is
  /// odd while a thread writes, and a reader who sees it change finds nothing.
  struct alignas(64) Bucket {
    std::array<std::atomic<std::uint64_t>, room> keys;
    std::array<std::atomic<std::uint16_t>, room + 1> data;  ///< The last stays 0.
    std::atomic<std::uint16_t> version;
  };

  struct Free {
    void operator()(Bucket* buckets) const {
      ::operator delete(buckets, std::align_val_t{alignof(Bucket)});
    }
  };
  using Buckets = std::unique_ptr<Bucket[], Free>;  // NOLINT(*-avoid-c-arrays): threads clear it

  Buckets empty_buckets(std::size_t count) const;
  static std::uint64_t hash(const auto& key) {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : key) {
      mixed += word;
      mixed = (mixed ^ (mixed >> 31)) * 0x9E3779B97F4A7C15;
    }
    return mixed;
  }
  std::size_t slot(const auto& key) const {
    return static_cast<std::size_t>(((hash(key) >> 32) * size_) >> 32);
  }
  void store(Words key, Facts facts, std::uint64_t work, bool is_lasting);
  void put(Words key, std::uint32_t datum);

  Budget& budget_;
  std::size_t words_;
  Claim claim_;
  Buckets buckets_;
  std::uint64_t size_ = 0;
  bool can_grow_ = true;
  bool is_shared_ = false;
  std::vector<std::atomic<std::uint64_t>> busy_;
  bool keeps_unsaved_ = false;
  std::mutex unsaved_mutex_;
  std::vector<std::uint32_t> unsaved_;  ///< Each entry's key in halves, and then its datum.
};

}  // namespace outplay
