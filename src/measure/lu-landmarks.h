/* The known points of a floor, which tie a photograph or a projector to it. */
#pragma once

#include "model/lu-table.h"

/* Inches between the stations along an edge, and how many an edge can have. Both are printed on
 * users' cards, and never change. */
#define LU_STATION_GAP 36.0
#define LU_MOST_STATIONS 20

typedef enum
{
  LU_LANDMARK_CORNER,
  LU_LANDMARK_STATION,
  LU_LANDMARK_MARK,    /* that the umpire has named */
  LU_LANDMARK_FEATURE, /* the corner of a house, the end of a wall, a tree */
} LuLandmarkKind;

typedef struct
{
  LuLandmarkKind kind;
  const char *name; /* interned: "A", "AB2" for the second station from A towards B, or its own */
  LuVec at;

  /* Of a corner, 0 to 3; of a station, a number after those that is the same on every floor. */
  int number;
} LuLandmark;

/* LuLandmark, in the order of their kinds. Of the features, only points on the floor itself are
 * listed, since a picture shows whatever is on a hill out of its place. */
GArray *lu_table_list_landmarks (const LuTable *table);

/* Where it is, for people: "Corner A, on Red’s left", "6 ft from A towards B". */
char *lu_landmark_describe (const LuLandmark *self, const LuTable *table);
