/* The map that the tree should agree with, in plain C.  */

#ifndef REFERENCE_H
#define REFERENCE_H

enum
{
  KEYS = 256, /* Keys are below this.  */
  ABSENT = 0  /* No value is this.  */
};

/* All zeros is an empty one.  */
struct reference
{
  int values[KEYS];
  int size;
};

/* Give KEY its VALUE, or erase it if that is ABSENT.  */
static inline void
reference_set (struct reference *map, int key, int value)
{
  map->size += (value != ABSENT) - (map->values[key] != ABSENT);
  map->values[key] = value;
}

#endif
