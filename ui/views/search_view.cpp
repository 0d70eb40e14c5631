#include "ui/views/search_view.hpp"

namespace searchlab {

void SearchView::present(const Moment& moment) {
    const Moment before = std::exchange(moment_, moment);
    for (SearchView* part : parts_) {
        part->present(moment);
    }
    follow(before);
    update();
}

} // namespace searchlab
