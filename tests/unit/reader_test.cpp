#include "outplay/outplay.hpp"
#include "support.hpp"

namespace outplay {
namespace {

using namespace std::string_literals;

/// The position as it was read, with a "!" for each note; or the error.
std::string read(const char* game, const std::string& text, Count count = Count::detect) {
  Input input(text);
  input.count = count;
  std::string position;
  const std::string error = error_of([&] {
    const Answer answer = solve(game, input);
    position = *answer.position + std::string(answer.notes.size(), '!');
  });
  return error == "no error" ? position : error;
}

void expect_reads(const char* game, const std::vector<std::string>& texts, const std::string& as) {
  for (const std::string& text : texts) EXPECT_EQ(read(game, text), as) << text;
}

void expect_refused(const char* game, const std::string& text, const std::string& place,
                    const std::string& words, Count count = Count::detect) {
  const std::string error = read(game, text, count);
  EXPECT_TRUE(error.starts_with(place + ": ") && error.find(words) != std::string::npos)
      << text.substr(0, 80) << " gave " << error;
}

TEST(Lists, ReadAsTheCleanFormDoes) {
  expect_reads("cards",
               {"1 5 2",
                "1,5,2",
                "1; 5; 2",
                "1\t5\t2",
                "1\n5\n2\n",
                "[1,5,2]",
                "{1, 5, 2}",
                "(1,5,2)",
                "1,5,2,",
                "[1,5,2,]",
                R"("1","5","2")",
                "nums = [1,5,2]",
                "Input: nums = [1,5,2]",
                "`[1,5,2]`",
                "“1 5 2\"",
                "1\r\n5\r\n2\r\n",
                "1\r5\r2",
                "\xEF\xBB\xBF"
                "1 5 2",
                "\n\n1 5 2\n\n",
                "1\u00A05\u00A02",
                "1\xA0"
                "5 2",
                "# row\n1 5 2 # three",
                "[1,\n 5, 2\n]",
                "1, 5,\n2",
                "```python\n[1,5,2]\n```",
                "std::vector<int> a = {1, 5, 2};",
                "int a[3] = {1,5,2};",
                "1,5,2,,\n,,,,\n",
                "sep=;\n1;5;2",
                "１ ５ ２",
                "[[1,5,2]]",
                "\xFF\xFE"
                "1\0 \0"
                "5\0 \0"
                "2\0"s,
                "\xFE\xFF\0"
                "1\0 \0"
                "5\0 \0"
                "2"s},
               "1 5 2");
  expect_reads("cards", {"", "[]", " \n", "# nothing", "nums = []"}, "[]");
}

TEST(Lists, HoldAnythingThatIsExactlyAnInteger) {
  EXPECT_EQ(read("cards", "−3 +3 007 1_000 1e9 2.0 10^18 2^31-1"),
            "-3 3 7 1000 1000000000 2 1000000000000000000 2147483647");
  EXPECT_EQ(read("cards", "1.5e3 10e-1 1E+2 1e9+7 2*10^5 2**4 2^2^3 0xFf -0 -2^63 0e99999999"),
            "1500 1 100 1000000007 200000 16 256 255 0 -9223372036854775808 0");
  EXPECT_EQ(read("cards", "1,5,233,7"), "1 5 233 7");
  EXPECT_EQ(read("cards", "[98,100]"), "98 100");
  EXPECT_EQ(read("cards", "98, 100"), "98 100");
  EXPECT_EQ(read("cards", "0,100"), "0 100");
  EXPECT_EQ(read("cards", "1,100,-5"), "1 100 -5");
}

TEST(Lists, SkipATitleOrACountWithANote) {
  expect_reads("cards",
               {"cards\n1\n5\n2", "a,b,c\n1,5,2", "Round 7\n\"\"\n1 5 2", ",1\n,5\n,2", "3\n1 5 2",
                "3\n[1,5,2]", "Report: the May row\n1 5 2", "\"value\"\n\"1\"\n\"5\"\n\"2\""},
               "1 5 2!");
}

TEST(Lists, TakeTheCountAsTheyAreTold) {
  EXPECT_EQ(read("cards", "2\n5\n7", Count::present), "5 7");
  EXPECT_EQ(read("cards", "2\n5\n7", Count::absent), "2 5 7");
  EXPECT_EQ(read("cards", "3\n1 5 2", Count::absent), "3 1 5 2");
  EXPECT_EQ(read("cards", "4\n1 5\n2 7", Count::present), "1 5 2 7");
  EXPECT_EQ(read("cards", "0", Count::present), "[]");
  EXPECT_EQ(read("cards", "0"), "0");
  EXPECT_EQ(read("cards", "2 5 7"), "2 5 7");
  expect_refused("cards", "3 5 7", "1:1", "count is 3", Count::present);
}

TEST(Lists, AreRefusedWhereTheAnswerCouldChange) {
  expect_refused("cards", "1 2-4-4", "1:3", "Separate");
  expect_refused("cards", "1\n1.5", "2:1", "not a whole number");
  expect_refused("cards", "1 two 3", "1:3", "'two' is not an integer");
  expect_refused("cards", "l 5 2\n3", "1:1", "'l'");
  expect_refused("cards", "value\nNaN\n3", "2:1", "'NaN'");
  expect_refused("cards", "value\nabout 12\n3", "2:1", "'about'");
  expect_refused("cards", "#DIV/0!,5,2", "1:1", "spreadsheet");
  expect_refused("cards", "1\n#N/A\n2", "2:1", "spreadsheet");
  expect_refused("cards", "1 - 3", "1:3", "sign");
  for (const char* text : {"1,000", "98,100", "1,000, 2", "\"1,000\"", "1,000.00", "1'000", "1.000",
                           "-1,234,567", "1\u202F000"}) {
    expect_refused("cards", "5 "s + text, text[0] == '"' ? "1:4" : "1:3", "thousands");
  }
  expect_refused("cards", "2\n5\n7", "1:1", "--counted or --no-count");
  expect_refused("cards", "4\n1 5 2", "1:1", "count is 4");
  expect_refused("cards", "1 2\n3 4", "2:1", "table");
  expect_refused("cards", "1 2\n3 4", "2:1", "table", Count::absent);
  expect_refused("cards", "[[1,2],[3,4]]", "1:8", "one flat list");
  expect_refused("cards", "1,,2", "1:4", "empty cell");
  expect_refused("cards", "1,5;2,5", "1:5", "decimal commas");
  expect_refused("cards", "[1,2", "1:1", "never closed");
  expect_refused("cards", "[1,2)", "1:5", "']'");
  expect_refused("cards", "[1,2] 3", "1:7", "after the end");
  expect_refused("cards", "é 2^63", "1:1", "'é'");
  expect_refused("cards", "−1 2^63", "1:4", "64 bits");
  expect_refused("nim-game", "3 -1", "1:3", "negative");
}

TEST(Lists, PastALimitAreRefusedAtOnce) {
  for (const std::string& text :
       {"10^10^10"s, "1e999999999999"s, "9^300000"s, "10^200000"s, std::string(1'000'000, '7')}) {
    expect_refused("nim-game", text, "1:1", "200,000 digits");
  }
  expect_refused("cards", std::string(1'000'000, '['), "1:65", "64 deep");
}

TEST(Lists, OfAnyLengthReadTheSameWithEverySeparator) {
  for_random_lists(100, 200, [](const std::vector<std::int64_t>& numbers) {
    const auto joined = [&](const std::string& gap) {
      std::string text = "-4000";
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        text += gap + std::to_string(numbers[i] >> (i * 7 % 64));
      }
      return text;
    };
    for (const char* gap : {" ", ",", ", ", "\n", "\r\n", ",\n", "\t", ";", "  "}) {
      if (read("cards", joined(gap)) != joined(" ")) return false;
    }
    return true;
  });
}

TEST(Lists, KeepTheirChecksDeepInALongInput) {
  std::string column;
  std::string row;
  for (int i = 0; i < 100; ++i) column += "12\n", row += "12 ";
  expect_refused("cards", "100\n" + column, "1:1", "--counted");
  expect_refused("cards", column + "1 2\n" + column, "2:1", "table");
  expect_refused("cards", row + "1,000 " + row, "1:301", "thousands");
  expect_refused("nim-game", column + "-1\n" + column, "101:1", "negative");
}

TEST(Boards, ReadAsTheCleanFormDoes) {
  expect_reads(
      "flip",
      {"++--+", "++ -- +", "++-\n-+\n", "\"++--+\"", "Input: currentState = \"++--+\"", "s=“++--+'",
       "`++--+`", "++−−+", "++--+ # five", "[\"+\",\"+\",\"-\",\"-\",\"+\"]", "+,+,-,-,+",
       "\"++--+ \n", "++--+\" # end", "String s = \"++--+\";", "\xFF\xFE+\0+\0-\0-\0+\0"s},
      "++--+");
  expect_reads("flip", {"++–+", "++—+", "board\n++--+", "5\n++--+"}, "++--+!");
  expect_reads("flip", {"", "\"\"", "[]"}, "");
}

TEST(Boards, AreRefusedWhereTheAnswerCouldChange) {
  expect_refused("flip", "++\n+x+", "2:2", "'x' is not a cell");
  expect_refused("flip", "x++\n++", "1:1", "'x' is not a cell");
  expect_refused("flip", "\"++#++\"", "1:4", "Inside quotes");
  expect_refused("flip", "\"++ ++\"", "1:4", "Inside quotes");
  expect_refused("flip", "[\"++\",\"++\"]", "1:8", "several boards");
  expect_refused("flip", "\"++\" \"++\"", "1:7", "several boards");
  expect_refused("flip", "3\n++++", "1:1", "count is 3");
  expect_refused("flip", "4", "1:1", "'4' is not a cell");
}

}  // namespace
}  // namespace outplay
