#include "app/cli/cli.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return entree::cli::run(QCoreApplication::arguments().mid(1), std::cin, std::cout, std::cerr);
}
