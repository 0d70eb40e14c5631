#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/page_view.hpp"

namespace searchlab {

struct PageEntry {
    Page page;
    QString title;
    std::function<PageView*(Document&, Player&)> make;
};

/// In the order of their tabs. A new page is one more row.
const std::vector<PageEntry>& pageEntries();
int indexOfPage(Page page);

} // namespace searchlab
