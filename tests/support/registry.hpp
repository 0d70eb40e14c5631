#pragma once

#include <QTest>

#include <memory>

// Each folder of tests is one program: `core_tests [FILE_NAME [QT TEST ARGUMENTS]]`.
namespace searchlab::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* file, TestFactory factory) noexcept;
int runRegisteredTests(QStringList arguments);

} // namespace searchlab::testing

#define SEARCHLAB_TEST(Class)                                                                                \
    const bool registered##Class = searchlab::testing::registerTest(                                         \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
