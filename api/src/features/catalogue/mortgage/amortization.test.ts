import { expect, test } from 'vitest';
import { amortize, monthlyPayment } from './amortization.ts';

const round = (amount) => Number(amount.toFixed(2));
const cents = (amounts) => amounts.reduce((sum, amount) => sum + Math.round(amount * 100), 0);

test('the first month of 200,000 at 5% is mostly interest', () => {
  expect(amortize({ principal: 200_000, rate: 5, years: 30 }, round)[0].monthly_totals[0]).toEqual({
    month: 1,
    principal_amount: 240.31,
    payable_interest: 833.33,
    remaining_balance: 199_759.69,
  });
});

const loans = [0.01, 999.99, 200_000, 25_000_000_000].flatMap((principal) =>
  [0, 1e-9, 5, 100].flatMap((rate) => [1, 30, 50].map((years) => ({ principal, rate, years }))),
);

test('a table ends at exactly zero, and its columns add up to the totals', () => {
  for (const loan of loans) {
    const years = amortize(loan, round);
    const months = years.flatMap(({ monthly_totals }) => monthly_totals);
    const interest = monthlyPayment(loan) * months.length - loan.principal;
    expect({
      loan,
      last: months.at(-1).remaining_balance,
      principal: cents(months.map((month) => month.principal_amount)),
      interest: cents(months.map((month) => month.payable_interest)),
      yearlyInterest: cents(years.map((year) => year.interest_paid)),
    }).toEqual({
      loan,
      last: 0,
      principal: cents([loan.principal]),
      interest: cents([round(interest)]),
      yearlyInterest: cents([round(interest)]),
    });
  }
});
