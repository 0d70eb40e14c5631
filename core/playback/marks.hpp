#pragma once

#include <QSharedData>

#include <array>
#include <cstdint>
#include <vector>

namespace searchlab {

enum class Role { Unreached, Waiting, Expanded, Replaced, CutOff, Goal };

/// What a map shows at one place: of the nodes with that state, the one that matters most now.
struct Mark {
    Role role = Role::Unreached;
    int cameFrom = -1;
    double g = 0;
    double h = 0;
    std::uint64_t order = 0;
    bool isReopened = false;
    bool waitsAgain = false; ///< it has been expanded, and another node with its state is on the frontier

    bool operator==(const Mark&) const = default;
};

/// A mark for each place of a map, in pages that copies share until they are written to. So a snapshot of a
/// million places costs only what has changed, and a view can tell what that is.
class Marks {
public:
    static constexpr std::size_t pageSize = 128;

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// Only for marks that are still empty.
    void resize(std::size_t size) {
        size_ = size;
        pages_.resize((size + pageSize - 1) / pageSize);
    }

    Mark operator[](std::size_t place) const {
        const Page* page = pages_[place / pageSize].constData();
        return page == nullptr ? Mark{} : page->marks[place % pageSize];
    }

    Mark& operator[](std::size_t place) {
        QSharedDataPointer<Page>& page = pages_[place / pageSize];
        if (page.constData() == nullptr) {
            page.reset(new Page);
        }
        return page->marks[place % pageSize];
    }

    /// If true, the marks on the page of `place` are the same in both.
    bool sharesPage(const Marks& other, std::size_t place) const {
        return pageAt(place) == other.pageAt(place);
    }

private:
    /// Not a QList, which does not check its allocation when it detaches.
    struct Page : QSharedData {
        std::array<Mark, pageSize> marks;
    };

    const Page* pageAt(std::size_t place) const {
        return place < size_ ? pages_[place / pageSize].constData() : nullptr;
    }

    std::vector<QSharedDataPointer<Page>> pages_;
    std::size_t size_ = 0;
};

} // namespace searchlab
