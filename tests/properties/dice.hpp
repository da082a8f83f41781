#pragma once

#include <QtGlobal>

#include <algorithm>
#include <initializer_list>
#include <random>

namespace gridtune::test {

/// The random choices of one round of a property test. GRIDTUNE_TEST_SEED gives every round other ones.
class Dice {
public:
    explicit Dice(int round) {
        std::seed_seq seed{qEnvironmentVariableIntValue("GRIDTUNE_TEST_SEED"), round};
        m_engine.seed(seed);
    }

    /// Both ends included.
    int between(int low, int high) { return std::uniform_int_distribution(low, high)(m_engine); }
    double real(double low, double high) { return std::uniform_real_distribution(low, high)(m_engine); }
    bool oneIn(int count) { return between(1, count) == 1; }

    template <typename Item>
    Item oneOf(std::initializer_list<Item> items) {
        return items.begin()[between(0, static_cast<int>(items.size()) - 1)];
    }

    template <typename Range>
    void shuffle(Range& range) {
        std::ranges::shuffle(range, m_engine);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace gridtune::test
