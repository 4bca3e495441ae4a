/* Keeping each machine in one partition under -flto.  */

#ifndef CBC_CHAINS_PARTITION_H
#define CBC_CHAINS_PARTITION_H

namespace cbc
{

/* The last pass over the whole program, before it is partitioned.  */
unsigned keep_machines_whole (function *);

} // namespace cbc

#endif
