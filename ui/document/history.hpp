#pragma once

#include "core/io/lesson/lesson.hpp"

#include <deque>

namespace searchlab {

/// What the window holds between two edits. Problems never change and are shared, so it is cheap to copy.
struct Revision {
    Lesson lesson;
    std::size_t scene = 0;
    std::uint64_t copyId = 0; ///< opening begins a new one, and edits keep it
};

/// The revisions that Undo and Redo lead to, in a bounded number of bytes.
class History {
public:
    struct Edit {
        QString name;
        Revision revision;
        std::optional<Page> page; ///< if the edit turned to another
    };

    static constexpr std::size_t usualBudget = std::size_t{256} << 20;

    explicit History(std::size_t budget = usualBudget) : budget_(budget) {}

    /// Notes what was before an edit. The oldest edits go if the budget needs it, but never this one.
    void push(Edit before);
    /// These take what is on show in exchange for what they return.
    Edit undo(Revision shown, Page page) { return exchange(past_, future_, std::move(shown), page); }
    Edit redo(Revision shown, Page page) { return exchange(future_, past_, std::move(shown), page); }

    /// Lets go of every problem in Python that is loaded, since each holds a process. Undoing loads it again.
    void unloadProblems();

    /// The nearest is last.
    const std::deque<Edit>& past() const { return past_; }
    const std::deque<Edit>& future() const { return future_; }

private:
    static Edit exchange(std::deque<Edit>& from, std::deque<Edit>& to, Revision shown, Page page);

    std::size_t budget_;
    std::deque<Edit> past_;
    std::deque<Edit> future_;
};

} // namespace searchlab
