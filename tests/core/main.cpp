#include "tests/support/registry.hpp"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return searchlab::testing::runRegisteredTests(QCoreApplication::arguments());
}
