#pragma once

#include "core/teaching/grading/gradebook.hpp"

#include <QWidget>

namespace searchlab {

class Chooser;
class FindingView;
class TextTable;

/// The marks of a class in a table that sorts, its commonest mistakes, and the student who was clicked.
class ClassView : public QWidget {
public:
    ClassView();

    void setBook(Gradebook book);
    const Gradebook& book() const { return book_; }

private:
    void sortBy(int column);
    void arrange();
    void openRow(int row);
    void filterBy(int row);

    Gradebook book_;
    std::vector<Gradebook::Tally> tallies_;
    std::vector<const GradeRow*> shown_; ///< in their order
    const GradeRow* opened_ = nullptr;
    QString mistake_; ///< if set, only those who made it are shown
    int sortColumn_ = 0;
    bool isDescending_ = false;

    Chooser* sorter_;
    TextTable* students_;
    TextTable* mistakes_;
    FindingView* finding_;
};

} // namespace searchlab
