#pragma once

#include <algorithm>
#include <cstdint>
#include <list>
#include <memory>
#include <string>

namespace gridtune {

/// Keeps the most recently used values up to a total cost. It is meant for few, large values.
template <typename T>
class LruCache {
public:
    explicit LruCache(std::uint64_t costLimit) : m_costLimit(costLimit) {}

    /// Null if it is not there.
    std::shared_ptr<T> find(const std::string& key) {
        const auto found =
            std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry& e) { return e.key == key; });
        if (found == m_entries.end()) {
            return nullptr;
        }
        m_entries.splice(m_entries.begin(), m_entries, found);
        return found->value;
    }

    /// Makes room first, so that old and new values need not fit in memory together. The newest is always kept.
    template <typename Make>
    std::shared_ptr<T> findOrMake(const std::string& key, std::uint64_t cost, Make make) {
        if (auto found = find(key)) {
            return found;
        }
        while (!m_entries.empty() && (m_cost + cost > m_costLimit || m_entries.size() >= maxEntries)) {
            m_cost -= m_entries.back().cost;
            m_entries.pop_back();
        }
        m_entries.push_front({key, cost, make()});
        m_cost += cost;
        return m_entries.front().value;
    }

    void clear() {
        m_entries.clear();
        m_cost = 0;
    }

private:
    static constexpr std::size_t maxEntries = 128;

    struct Entry {
        std::string key;
        std::uint64_t cost;
        std::shared_ptr<T> value;
    };
    std::list<Entry> m_entries;
    std::uint64_t m_cost = 0;
    std::uint64_t m_costLimit;
};

} // namespace gridtune
