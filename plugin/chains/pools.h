/* Pools of pointers: places that exchange values are merged into one, as in
   Steensgaard's analysis, which takes almost linear time.

     static handler *const table[] = { f, g };
     goto table[i] (x);

     &table --cell 0--> { f, g } --frame--> [result, x]

   A pool of pointers to data has a cell for each word that they point to.  A
   pool of pointers to code has their functions and a frame, whose cells are
   the result and the arguments.  Each cell and frame is a pool again.  */

#ifndef CBC_CHAINS_POOLS_H
#define CBC_CHAINS_POOLS_H

namespace cbc
{

class pool_set
{
public:
  using handle = int;

  /* Stands for a null pointer, and merges with nothing.  */
  static constexpr handle none = -1;

  /* What unseen code may read or write.  It is its own frame and cells, so all
     that can be reached from it ends up in it.  */
  static constexpr handle outside = 0;

  pool_set ();

  handle add ();

  /* A pool of FNDECL alone, or of no function yet, whose calls use FRAME.  */
  handle add_function (tree fndecl, handle frame);

  /* The word at INDEX from where the pointers in POOL point.  */
  handle cell (handle pool, HOST_WIDE_INT index);

  /* The frame of calls through the pointers in POOL.  */
  handle frame (handle pool);

  /* Note that the pointers in POOL may move by any multiple of WORDS.  */
  void step (handle pool, HOST_WIDE_INT words);

  /* Make one pool of A and B, and return it.  */
  handle merge (handle a, handle b);

  /* The one handle for all that were merged with POOL.  */
  handle find (handle pool) const;

  /* The functions in POOL, perhaps with repetitions.  */
  const std::vector<tree> &
  functions (handle pool) const
  {
    return m_pools[find (pool)].functions;
  }

  /* The cells that the frame of POOL has so far.  */
  std::map<HOST_WIDE_INT, handle> operands (handle pool) const;

  void verify () const;

private:
  struct entry
  {
    mutable handle parent;
    handle frame = none;
    HOST_WIDE_INT stride = 0; /* If not 0, cells this far apart are one.  */
    std::map<HOST_WIDE_INT, handle> cells;
    std::vector<tree> functions;
  };

  void add_cell (entry &pool, HOST_WIDE_INT index, handle cell);
  void narrow_stride (entry &pool, HOST_WIDE_INT words);
  void absorb (entry &kept, entry &gone);
  void check_use (entry &pool);
  void settle ();

  std::vector<entry> m_pools;
  std::vector<std::pair<handle, handle>> m_pending; /* Merges to be made.  */
};

} // namespace cbc

#endif
