/** A branded number. Arithmetic works on it and any plain number can be assigned to it, but one with another brand cannot. */
export type Branded<Meaning extends string> = number & { readonly meaning?: Meaning };
