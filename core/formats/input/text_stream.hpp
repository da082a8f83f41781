#pragma once

#include "formats/input/input_file.hpp"

#include <memory>

namespace gridtune {

/// Reads an InputFile's text once, from an offset to the end. The file must outlive it.
class TextStream {
public:
    explicit TextStream(const InputFile& file, std::uint64_t offset = 0);
    ~TextStream();

    /// Gives fewer than `size` bytes only at the end.
    std::size_t read(char* into, std::size_t size);
    /// Whether compressed data ended early. Known once the end was reached.
    bool cutShort() const { return m_cutShort; }

private:
    struct Inflater;
    struct Recoder;
    std::size_t readStored(char* into, std::size_t size);
    std::size_t readInflated(char* into, std::size_t size);
    std::size_t readBytes(char* into, std::size_t size);
    bool recodeMore();

    const InputFile& m_file;
    std::uint64_t m_stored = 0; // the next offset on disk
    std::unique_ptr<Inflater> m_inflater;
    std::unique_ptr<Recoder> m_recoder;
    bool m_cutShort = false;
};

/// The unread text that a parser has in memory. A parser that meets end() within a record calls more(), and starts
/// that record again, so a record always lies in one piece.
class TextWindow {
public:
    /// `sentinel` is kept at end(), to stop scanning loops.
    TextWindow(const InputFile& file, std::uint64_t offset, char sentinel);

    char* begin() const { return m_begin; }
    char* end() const { return m_end; }
    bool cutShort() const { return m_stream.cutShort(); }
    std::uint64_t offsetOf(const char* place) const { return m_endOffset - static_cast<std::uint64_t>(m_end - place); }

    void consumeTo(const char* place) { m_begin += place - m_begin; }
    /// Reads on, keeping what is unread, which moves. False at the end. Throws InputError if one record is huge.
    bool more();

private:
    const InputFile& m_file;
    TextStream m_stream;
    std::vector<char> m_buffer;
    char* m_begin;
    char* m_end;
    std::uint64_t m_endOffset;
    char m_sentinel;
    bool m_last = false;
};

} // namespace gridtune
