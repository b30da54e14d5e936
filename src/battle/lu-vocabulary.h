/* The words that a rule book lends to an order that is being completed. */
#pragma once

#include "orders/lu-complete.h"
#include "rules/lu-book.h"

LuVocabulary lu_vocabulary_of_book (const LuBook *book);
