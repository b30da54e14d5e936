/* A group is a gun, a box, or those of a body's men who stand together and are in one state. */
#pragma once

#include "model/lu-table.h"

/* Inches between the centres of men who count as standing together. */
#define LU_GROUP_GAP 4.0

/* An array of ids for each. */
GPtrArray *lu_table_list_groups (const LuTable *table);

/* The pieces of the one that @piece, who is mirrored, is in. */
GPtrArray *lu_table_list_group (const LuTable *table, const LuPiece *piece);

/* The mirrored pieces whose centres lie between two opposite corners. */
GPtrArray *lu_table_list_in_box (const LuTable *table, LuVec corner, LuVec opposite);
