! RUN: %fortran %s | diff - %S/select_case.out
! Case selection over integer values and ranges, characters and logicals.
program select_case
  implicit none
  character(5), parameter :: words(6) = ['apple', 'b    ', 'melon', 'n    ', 'zebra', '     ']
  integer :: i
  print '(*(1x,i0))', (bucket(i), i = -4, 12)
  do i = 1, 6
    select case (trim(words(i)))
    case ('')
      print '(a)', 'blank'
    case ('a':'b')
      print '(a)', 'early'
    case ('melon', 'lemon')
      print '(a)', 'fruit'
    case ('x':)
      print '(a)', 'late'
    case default
      print '(a)', 'other'
    end select
    select case (.not. btest(mod(i, 3), 0) .or. i == 1)
    case (.true.)
      print '(a)', 'picked'
    case (.false.)
    end select
  end do
contains
  integer function bucket(n)
    integer, intent(in) :: n
    select case (n)
    case (:-3)
      bucket = 1
    case (0)
      bucket = 2
    case (2:4, 7)
      bucket = 3
    case (10:)
      bucket = 4
    case default
      bucket = 0
    end select
  end function
end program
