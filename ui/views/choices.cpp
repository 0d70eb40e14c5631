#include "ui/views/choices.hpp"

#include "ui/document/document.hpp"
#include "ui/widgets/switcher.hpp"

namespace searchlab {

void bindChoice(Document& document, Choice choice, Switcher& switcher, std::function<int()> usual,
                std::function<void(int)> apply) {
    QObject::connect(&switcher, &Switcher::chosen, &document,
                     [&document, choice](int option) { document.setView(choice, option); });
    document.watch(&switcher,
                   [&document, &switcher, choice, usual = std::move(usual), apply = std::move(apply)] {
                       const int option = document.scene().view.at(choice, usual());
                       switcher.setCurrent(option);
                       if (switcher.parentWidget() != nullptr) { // or it would open as a window
                           switcher.setVisible(!document.isPresenting());
                       }
                       apply(option);
                   });
}

void hideWhilePresenting(const Document& document, QWidget& controls) {
    document.watch(&controls, [&document, &controls] { controls.setVisible(!document.isPresenting()); });
}

} // namespace searchlab
